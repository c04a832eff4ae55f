package sg40k.lists.typed.phrases;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sg40k.lists.typed.tokens.Line;

/** A line's phrases, as the grammar steps through them. */
public final class Reading {
    public final Line line;
    private List<Phrase> phrases;
    private int at;

    public Reading(Line line, List<Phrase> phrases) {
        this.line = line;
        this.phrases = phrases;
    }

    public boolean hasNext() {
        return at < phrases.size();
    }

    public Phrase next() {
        Phrase next = peek(0);
        at++;
        return next;
    }

    /** 0 is the next phrase, -1 the one just taken. */
    public Phrase peek(int ahead) {
        return at + ahead >= 0 && at + ahead < phrases.size() ? phrases.get(at + ahead) : Phrase.END;
    }

    /** The next phrase that is none of these sorts. */
    public Phrase peekPast(Sort... sorts) {
        int ahead = 0;
        while (peek(ahead).is(sorts)) {
            ahead++;
        }
        return peek(ahead);
    }

    /** Whether a tab parts a phrase from the next, as it does cells that are pasted from a spreadsheet. */
    public boolean tabAfter(int ahead) {
        int tab = line.raw().indexOf('\t', peek(ahead).end());
        return tab >= 0 && tab < peek(ahead + 1).start();
    }

    public boolean take(Sort... sorts) {
        boolean there = peek(0).is(sorts);
        at += there ? 1 : 0;
        return there;
    }

    public List<Phrase> rest() {
        return phrases.subList(Math.min(at, phrases.size()), phrases.size());
    }

    /** Whether nothing but marks and remarks is left. */
    public boolean isSpent() {
        return rest().stream().allMatch(phrase -> phrase.sort().isMark() || phrase.is(Sort.REMARK, Sort.FILLER));
    }

    /** Passes over the first phrase ahead that fits, and says whether there is one. */
    public boolean drop(Predicate<Phrase> fits) {
        Optional<Phrase> found = rest().stream().filter(fits).findFirst();
        found.ifPresent(one ->
                phrases = phrases.stream().filter(other -> !other.equals(one)).toList());
        return found.isPresent();
    }
}
