package sg40k.lists.typed;

import java.util.List;

/** A line's phrases, as the grammar steps through them. */
final class Reading {
    final Line line;
    private final List<Phrase> phrases;
    private int at;

    Reading(Line line, List<Phrase> phrases) {
        this.line = line;
        this.phrases = phrases;
    }

    boolean hasNext() {
        return at < phrases.size();
    }

    Phrase next() {
        Phrase next = peek(0);
        at++;
        return next;
    }

    /** 0 is the next phrase, -1 the one just taken. */
    Phrase peek(int ahead) {
        return at + ahead >= 0 && at + ahead < phrases.size() ? phrases.get(at + ahead) : Phrase.END;
    }

    /** The next phrase that is none of these sorts. */
    Phrase peekPast(Sort... sorts) {
        int ahead = 0;
        while (peek(ahead).is(sorts)) {
            ahead++;
        }
        return peek(ahead);
    }

    boolean take(Sort... sorts) {
        boolean there = peek(0).is(sorts);
        at += there ? 1 : 0;
        return there;
    }

    List<Phrase> rest() {
        return phrases.subList(Math.min(at, phrases.size()), phrases.size());
    }

    /** Whether nothing but marks and remarks is left. */
    boolean isSpent() {
        return rest().stream().allMatch(phrase -> phrase.sort().isMark() || phrase.is(Sort.REMARK, Sort.FILLER));
    }
}
