package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;

/** Tells talk from list: the phrases of each chatty stretch of a line are joined into one remark. */
final class Remarks {
    /** So many unknown words together are a sentence, not a name. */
    private static final int SENTENCE = 6;

    private Remarks() {}

    /** @param hidden is told of the phrases that each remark took in */
    static List<Phrase> joined(Line line, List<Phrase> phrases, Consumer<List<Phrase>> hidden) {
        if (isMostlyUnknown(phrases)) {
            hidden.accept(phrases);
            return List.of(remark(line, phrases));
        }
        List<Phrase> kept = new ArrayList<>();
        int clause = 0;
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = isNumeral(phrases, at) ? phrases.get(at).as(Sort.UNKNOWN) : phrases.get(at);
            if (!isTalk(phrase)) {
                kept.add(phrase);
                clause = phrase.sort().isMark() ? kept.size() : clause;
                continue;
            }
            int from = start(kept, clause);
            int last = end(phrases, at);
            List<Phrase> remark = new ArrayList<>(kept.subList(from, kept.size()));
            remark.addAll(phrases.subList(at, last + 1));
            kept.subList(from, kept.size()).clear();
            kept.add(remark(line, remark));
            hidden.accept(remark);
            clause = kept.size();
            at = last;
        }
        return kept;
    }

    /** Talk that names troops or big guns may have been meant as part of the list. */
    static void doubt(Line line, List<Phrase> remark, boolean begun, Context context) {
        for (int at = 0; at < remark.size(); at++) {
            Phrase name = remark.get(at);
            boolean counted = at > 0
                    && remark.get(at - 1).sort().isCount()
                    && (at < 2 || !Statement.isAmong(remark.get(at - 2).typed(), "his; her; their; against; vs"));
            boolean gun = name.namesGear()
                    && begun
                    && context.codex.kit(name.name(), context.faction).stream().anyMatch(Gear::isSpecialOrHeavy);
            if (!name.isCorrected()
                    && (gun
                            || (counted
                                    && (begun || !Header.isTitle(remark))
                                    && (name.namesTroops() || (begun && name.namesGear()))))) {
                context.notices.add(context.warning(
                        line,
                        Context.quoted(name.typed()) + " stands in what was read as a remark,"
                                + " so it is not in the army; if it should be, give it a line of its own"));
                return;
            }
        }
    }

    private static Phrase remark(Line line, List<Phrase> phrases) {
        int start = phrases.get(0).start();
        int end = phrases.get(phrases.size() - 1).end();
        return Phrase.of(Sort.REMARK, line.words(start, end), start, end);
    }

    /** One name that happens to stand in a run of unknown words, with no mark or cost, makes no unit of them. */
    private static boolean isMostlyUnknown(List<Phrase> phrases) {
        int unknown = 0;
        for (Phrase phrase : phrases) {
            if (phrase.is(Sort.POINTS, Sort.COMMA, Sort.DASH, Sort.COLON, Sort.OPEN, Sort.WITH)
                    || (phrase.is(Sort.NAME)
                            && phrase.equals(phrases.get(0))
                            && phrase.typed().length() > 3)) {
                return false;
            }
            unknown += phrase.is(Sort.UNKNOWN) ? phrase.wordCount() : 0;
        }
        return unknown >= SENTENCE - 1 && !phrases.get(0).sort().isCount();
    }

    /** The "I" of "Tactical Squad I - flamer". */
    private static boolean isNumeral(List<Phrase> phrases, int at) {
        return at > 0
                && phrases.get(at).typed().equals("I")
                && phrases.get(at - 1).is(Sort.NAME, Sort.SQUAD)
                && (at + 1 == phrases.size()
                        || phrases.get(at + 1).sort().isMark()
                        || phrases.get(at + 1).is(Sort.WITH, Sort.POINTS));
    }

    private static boolean isTalk(Phrase phrase) {
        return phrase.is(Sort.PROSE) || (phrase.is(Sort.UNKNOWN) && phrase.wordCount() >= SENTENCE);
    }

    /** "5 Scouts to hold the hill" keeps its scouts, but "Scouts are great" is all talk. */
    private static int start(List<Phrase> kept, int clause) {
        int from = clause;
        boolean listed = false;
        for (int at = clause; at < kept.size(); at++) {
            Phrase phrase = kept.get(at);
            boolean opens = at == clause || kept.get(at - 1).is(Sort.LEAD_IN, Sort.AND, Sort.NAME);
            listed |= (opens && phrase.sort().isCount())
                    || (at > clause && kept.get(at - 1).is(Sort.NAME) && phrase.is(Sort.WITH, Sort.HAS))
                    || (clause > 0 && at == clause && phrase.namesGear());
            if (listed && phrase.is(Sort.NAME, Sort.POINTS, Sort.TIMES_AFTER, Sort.WITH)) {
                from = at + 1;
            }
        }
        return from;
    }

    /** Talk runs to the end of its sentence or bracket, but leaves a cost alone. */
    private static int end(List<Phrase> phrases, int from) {
        int last = from;
        while (last + 1 < phrases.size()) {
            Phrase next = phrases.get(last + 1);
            boolean closingCost =
                    next.is(Sort.POINTS) && phrases.get(last).sort().isMark();
            if (closingCost
                    || next.is(Sort.STOP, Sort.OPEN, Sort.CLOSE, Sort.COLON)
                    || (last - from < 2 && introducesTroops(phrases, last))) {
                break;
            }
            last++;
        }
        return last;
    }

    /** "The core is a squad of 9 Veterans", "he is joined by a Chaplain". */
    private static boolean introducesTroops(List<Phrase> phrases, int verb) {
        Phrase next = phrases.get(verb + 1);
        return Statement.isAmong(phrases.get(verb).typed(), "is; are")
                && (next.is(Sort.LED_BY) || next.sort().isCount())
                && phrases.stream()
                        .skip(verb + 2L)
                        .dropWhile(one -> one.sort().isCount() || one.is(Sort.SQUAD, Sort.SQUADS, Sort.FILLER))
                        .limit(1)
                        .anyMatch(Phrase::namesTroops);
    }
}
