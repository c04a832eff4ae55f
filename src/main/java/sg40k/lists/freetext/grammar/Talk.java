package sg40k.lists.freetext.grammar;

import static sg40k.lists.freetext.words.Sort.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sg40k.codex.UnitEntry;
import sg40k.codex.costs.Access;
import sg40k.lists.freetext.words.Everyday;
import sg40k.lists.freetext.words.Line;
import sg40k.lists.freetext.words.Phrase;
import sg40k.lists.freetext.words.Phrases;

/**
 * Sets a list's talk aside, so that the grammar hears only what is said of the army. Talk runs from a plain word to the
 * end of its clause, or until troops, kit or points are brought in. Give it each line in turn.
 */
public final class Talk {
    /** The lines on which each unit has a count or an entry; 0 once it has been heard of. A bare name points at these. */
    private final Map<UnitEntry, Set<Integer>> known = new HashMap<>();

    /** Whether the list is told in sentences, so that any new troops in one are of the army. */
    public boolean narrative;

    private final ArmyBook book;
    private @Nullable UnitEntry last;
    private Phrases line = Phrases.NONE;
    private int number;
    private boolean sentence;
    private boolean apart;

    /** Whether the clause has turned to troops that are no part of the entry, so that kit is theirs. */
    private boolean diverted;

    /** Whether the words so far have named some of the army, which those that follow may go on about. */
    private boolean heard;

    public Talk(ArmyBook book) {
        this.book = book;
    }

    /** Whether it has talk by the end of the clause that first names or counts something. */
    public static boolean isSentence(Phrases line) {
        int first = line.has(TROOPS, SQUAD, SQUADS) && line.find(GEAR) > 1
                ? line.find(TROOPS, SQUAD, SQUADS)
                : line.find(NAME, NUMBER);
        int plain = 0;
        for (int at = 0; at < first + line.from(first).find(BREAK); at++) {
            plain += !isPlain(line, at) || isAdjective(line, at)
                    ? 0
                    : line.at(at).is(TALK, LEAD_IN) ? 2 : 1;
        }
        return plain > 1;
    }

    /** A capital makes a name of a plain word, except at the start of a sentence. */
    private static boolean isPlain(Phrases line, int at) {
        Phrase word = line.at(at);
        boolean opens = line.at(at - 1).is(END, STOP, OPEN) && !line.at(at + 1).is(CAPITAL, END);
        boolean lettered = word.is(LETTER)
                && line.at(at - 1).is(COLLECTIVE)
                && !line.at(at + 1).is(VERB, UNKNOWN);
        return (word.is(TALK, FOR, LEAD_IN) && !lettered)
                || (word.is(COMMON) && (opens || !word.is(CAPITAL) || isShouted(line, at)));
    }

    private static boolean isShouted(Phrases line, int at) {
        return line.at(at).typed.chars().noneMatch(Character::isLowerCase)
                && line.only(COMMON).size() > 2;
    }

    /** "One very battered Razorback" has no talk in it. */
    private static boolean isAdjective(Phrases line, int at) {
        int from = at;
        while (at - from < 3 && describes(line.at(from))) {
            from--;
        }
        int end = at;
        while (end - at < 3 && describes(line.at(end))) {
            end++;
        }
        Phrase before = line.at(from);
        boolean opens = end == from + 2
                && (line.at(end).is(TROOPS)
                        ? before.is(END)
                        : before.is(MARK, END) && line.at(end).is(GEAR));
        return end > at
                && (opens || before.is(NUMBER, PAIR, THE, WITH, AND, IN, ON))
                && line.at(line.past(end, FILLER, ONE)).is(NAME, SQUAD, SQUADS, MEN, POINTS, UNKNOWN, TWIN);
    }

    private static boolean describes(Phrase word) {
        return word.is(COMMON) || word.says("very; really; just; painted; unpainted; converted; proxied; those; these");
    }

    /** Marks the talk in a line, which may stand outside the run of entries, and apart from it. */
    public Phrases sift(Line text, Phrases phrases, boolean outside) {
        line = phrases;
        number = text.number;
        apart = outside && !narrative;
        sentence = isSentence(line)
                || ((apart || narrative) && line.but(LETTER).has(TALK))
                || (apart && (line.has(COMMON) || line.at(line.size() - 1).says(":; !")));
        heard = !sentence;
        List<Phrase> sifted = new ArrayList<>();
        boolean talking = false;
        boolean hedged = false;
        boolean listing = false;
        boolean gone = false;
        for (int at = 0; at < line.size(); at++) {
            if (line.at(at - 1).is(BREAK)) {
                Phrases clause = line.from(at).until(BREAK);
                hedged &= listing && line.at(at - 1).is(COMMA);
                gone = hedged ? gone : line.at(at).is(NO) || clause.has(GONE);
                heard &= !(sentence && line.at(at - 1).is(STOP) && clause.has(TALK));
                diverted = false;
                talking = sentence
                        || hedged
                        || IntStream.range(at, at + clause.size()).anyMatch(this::isChat);
            }
            member(text, at);
            Phrase one = line.get(at);
            if (one.says("so; but; because")) {
                hedged = gone = false;
            }
            hedged |= (one.is(HEDGE) && !(narrative && one.says("would; i'd; id")))
                    || (one.is(GONE) && (last != null || !narrative));
            listing = hedged && (listing || one.is(TROOPS));
            boolean plain = isPlain(line, at) || isSmallTalk(at, talking);
            boolean was = talking;
            talking =
                    plain ? talking || !isAdjective(line, at) : hedged || isReference(at) || (talking && !resumes(at));
            if (was && !talking && !line.at(at - 1).is(BREAK) && !one.is(WITH, HAS, IN, AND)) {
                sifted.add(Phrase.comma(one.start));
            }
            boolean aside = (talking || plain) && !one.is(BREAK);
            sifted.add(!aside ? one : gone ? one.tagged(ASIDE, ABSENT) : one.tagged(ASIDE));
            if (!aside && one.is(TROOPS, SQUAD, SQUADS)) {
                hear(one);
            }
            heard &= !(aside
                    && narrative
                    && book.unit(one)
                            .filter(unit -> book.access(unit) == Access.BARRED)
                            .isPresent()
                    && line.at(at - 1).is(HAS));
            diverted = one.is(ONLY_TROOPS) ? aside && (one.is(COLLECTIVE, PLURAL) || !isMember(one)) : diverted;
        }
        return Names.joined(text, new Phrases(sifted));
    }

    private boolean isChat(int at) {
        return isPlain(line, at) && !isAdjective(line, at);
    }

    private void hear(Phrase name) {
        heard = true;
        if (!isMember(name) || (isFirst(line.indexOf(name)) && name.is(COLLECTIVE))) {
            Optional<UnitEntry> unit =
                    name.is(TROOPS) ? book.unit(name) : book.lineSquad().filter(any -> isFirst(line.indexOf(name)));
            unit.ifPresent(one -> list(one, 0));
            last = unit.filter(one -> last == null || !Sketch.isTransport(one)).orElse(last);
        }
    }

    public void list(UnitEntry unit, int line) {
        known.computeIfAbsent(unit, any -> new HashSet<>()).add(line);
    }

    private boolean isKnown(UnitEntry unit) {
        return known.getOrDefault(unit, Set.of()).stream().anyMatch(other -> other != number);
    }

    private boolean isMember(Phrase name) {
        return last != null && book.member(last, name).isPresent();
    }

    /** Inside a unit, words that are no name in the codex may still be a member's: "sarge", "pack leader". */
    private void member(Line text, int at) {
        boolean squadful = line.at(at - 1).count() >= 5
                && line.at(at).is(PLURAL)
                && !line.at(at).is(TROOPS)
                && heard;
        int words = Math.min(3, line.past(at, UNKNOWN, NAME, LEADER, CREW, SQUAD) - at);
        for (int end = at + words; last != null && end > at && !line.at(at - 1).is(MISSPELT); end--) {
            Phrases run = line.part(at, end);
            boolean named = end == at + 1 && run.has(NAME) && !run.has(MISSPELT) && !squadful;
            if (!named
                    && !run.at(end - at - 1).is(COLLECTIVE)
                    && !line.at(end).is(ONLY_TROOPS)
                    && book.codex().member(last, run.words(text)).isPresent()) {
                List<Phrase> all = new ArrayList<>(line);
                all.subList(at, end).clear();
                all.add(
                        at,
                        run.size() == 1 && run.has(TROOPS)
                                ? run.get(0)
                                : run.joined(text, NAME).tagged(TROOPS));
                line = new Phrases(all);
                return;
            }
        }
    }

    /** An unknown word is talk too, unless it stands where an item or a title would, or sounds like a weapon. */
    private boolean isSmallTalk(int at, boolean talking) {
        Phrase word = line.at(at);
        Phrase before = line.at(at - 1);
        boolean everyday = sentence
                && word.is(NAME)
                && !before.is(COUNT)
                && !line.at(at + 1).is(TROOPS)
                && (Everyday.has(word.typed) || word.says("hq; hqs"));
        if (everyday
                || (word.is(UNKNOWN, GEAR)
                        && before.is(TROOPS)
                        && line.at(at + 1).says("tank; tanks"))) {
            return true;
        } else if (!word.is(UNKNOWN)
                || word.is(TRINKET, LABEL)
                || (before.is(WITH, NUMBER, LED_BY, TWIN)
                        && !before.is(COST)
                        && !(sentence && line.at(at + 1).is(COST)))) {
            return false;
        }
        int end = line.past(at, UNKNOWN, SMALL, OF);
        int open = line.part(0, at).stream()
                .filter(one -> one.is(MARK, NAME))
                .reduce((one, next) -> next)
                .filter(one -> one.is(OPEN))
                .map(line::indexOf)
                .orElse(-1);
        Phrases rest = line.from(open + 1).until(CLOSE);
        boolean bracketed =
                open >= 0 && rest.size() > 1 && !rest.has(GEAR, TRINKET) && !rest.areAll(CAPITAL, MARK, SMALL, OF);
        boolean title = word.is(CAPITAL)
                && ((before.is(TROOPS, CAPITAL, SQUAD) && !before.is(MARK))
                        || line.at(at + 1).is(TROOPS));
        boolean rambles = !word.is(CAPITAL)
                && (end > at + 2 || (before.is(COMMON) && line.at(at - 2).is(THE)) || isPlain(line, at + 1))
                && !line.at(end).is(GEAR);
        return (bracketed || (!title && (talking || sentence || rambles))) && !Everyday.mayMatter(word.typed);
    }

    /** Where the name is that the words from here on lead up to. */
    private int name(int from) {
        int at = line.past(from, NUMBER, PAIR, SMALL, TWIN, MOUNT, SQUAD, SQUADS, PLATOON, OF);
        while (at - from < 8
                && (isAdjective(line, at)
                        || (line.at(at).is(CAPITAL) && line.at(at).is(UNKNOWN)))) {
            at = line.past(at + 1, NUMBER, SMALL);
        }
        boolean squad = !line.at(at).is(TROOPS) && line.part(from, at).has(SQUAD, SQUADS);
        boolean describes = line.at(at).is(NAME)
                && !line.at(at).is(TROOPS)
                && line.at(at + 1).is(ONLY_TROOPS, SQUAD, SQUADS);
        return squad ? from + line.from(from).find(SQUAD, SQUADS) : describes ? at + 1 : at;
    }

    /** Whether the list goes on here. */
    private boolean resumes(int at) {
        Phrase one = line.at(at);
        int from = one.is(WITH, HAS, IN, ON, AND, PLUS, LED_BY) ? at + 1 : at;
        int name = name(from);
        boolean opens = line.at(at - 1).is(BREAK);
        if (line.at(name).is(TROOPS, SQUAD, SQUADS)
                && (brings(at, from, name) || !line.at(name).is(GEAR))) {
            return brings(at, from, name);
        } else if (one.is(POINTS, PRICE, COST)) {
            return heard
                    && one.count() < Phrase.GAME_POINTS
                    && (!one.is(COUNT) || !line.at(at + 1).is(NAME));
        } else if (at == 0 && one.is(COUNT) && !apart) {
            return true;
        } else if (opens) {
            return heard
                    && !(line.at(name).is(NAME) && line.at(name + 1).is(VERB, HEDGE))
                    && !(one.is(NO) && !line.at(name).is(NAME));
        }
        boolean armed = line.at(name).is(GEAR)
                && (one.is(WITH, HAS, IN)
                        || (narrative && one.is(AND))
                        || line.at(at - 2).is(COUNT, MEN));
        return heard && !diverted && (armed || one.is(TIMES_AFTER, MEN, LED_BY));
    }

    private boolean isFirst(int at) {
        return at < 10 && line.part(0, at).areAll(MARK, LEAD_IN, SMALL, LABEL, COST, AND);
    }

    /** Whether troops are brought in as part of the army, by the words from a link or count to their name. */
    private boolean brings(int at, int from, int name) {
        Phrase troops = line.at(name);
        boolean listed = isFirst(at) || (heard && line.at(at - 1).is(BREAK)) || (at == 1 && isAdjective(line, 0));
        boolean counted = line.part(from, name).has(NUMBER, PAIR);
        boolean detailed = line.at(name + 1).is(OPEN, WITH, TIMES_AFTER, COST, COLON);
        UnitEntry unit = book.unit(troops)
                .filter(one -> book.access(one) != Access.BARRED)
                .orElse(null);
        if (isReference(name)
                || (from > 0 && line.at(from - 1).is(NO))
                || (unit == null && !listed && troops.is(TROOPS) && !(narrative && troops.is(LATER)))) {
            return false;
        } else if (counted) {
            boolean linked = line.at(at - 1).is(LEAD_IN)
                    || (!apart && (heard ? from > at || line.at(at - 1).says("by; of") : detailed));
            linked |= line.at(at).is(HAS) && !apart;
            return (listed
                            && !(apart
                                    && line.from(name)
                                            .until(BREAK)
                                            .has(VERB, HEDGE, unit != null && isKnown(unit) ? TALK : VERB)))
                    || linked
                    || (narrative && (troops.is(TROOPS) || line.at(name + 1).is(WITH, OF, COMMA)));
        }
        boolean fresh = unit != null && book.isOwn(unit) && !isKnown(unit) && !troops.is(MISSPELT) && !isMember(troops);
        boolean bare = !(sentence
                && (troops.is(SQUAD, SQUADS, MISSPELT)
                        || (unit != null
                                && !Sketch.isAlone(unit)
                                && !troops.is(PLURAL, COLLECTIVE)
                                && line.at(name + 1).is(COMMON))
                        || line.at(name + 1).is(VERB)
                        || (apart
                                && !(fresh
                                        && unit != null
                                        && line.at(name + 1).is(MARK, WITH)
                                        && (Sketch.isAlone(unit) || line.has(GEAR, COUNT))))));
        boolean denied =
                line.from(name).until(BREAK).has(HEDGE) && line.at(name + 1).is(VERB);
        return !denied && ((listed && bare) || (fresh && (narrative || (detailed && !apart))));
    }

    /** "The Goffs" or "his Blood Axes" are the army, if it has a mob of them or of plain boyz besides. */
    private boolean isClan(Phrase name) {
        return name.is(CAPITAL)
                && name.is(PLURAL)
                && book.unit(name)
                        .filter(unit -> unit.name().endsWith(" Boyz Mob"))
                        .isPresent();
    }

    /** Whether a name only points at a unit that is listed elsewhere, or at the whole army. */
    private boolean isReference(int at) {
        Phrase name = line.at(at);
        int back = at - 1;
        while (at - back < 4 && line.at(back).is(SMALL, COMMON)) {
            back--;
        }
        Phrase before = line.at(back);
        Phrase after = line.at(at + 1);
        if (name.is(TROOPS)
                && (after.is(ARMY)
                        || (name.is(FACTION)
                                && line.at(at - 1).says("the")
                                && line.at(line.past(at + 1, SMALL)).is(HAS)))) {
            return true;
        } else if (!name.is(ONLY_TROOPS)
                || before.is(NUMBER, PAIR, OF, TROOPS, AS)
                || after.is(TIMES_AFTER, COST, name.is(PLURAL) ? COST : ONLY_TROOPS)
                || (after.is(HAS) && line.from(at).has(GEAR))) {
            return false;
        } else if (sentence
                && (name.is(FACTION) || (narrative && line.at(at - 1).is(THE, COMMON, POSSESSIVE) && isClan(name)))
                && !after.is(OPEN, WITH)) {
            return true;
        }
        UnitEntry unit = book.unit(name).filter(this::isKnown).orElse(null);
        if (unit == null
                || (isMember(name)
                        && !sentence
                        && !(name.is(PLURAL) && after.is(VERB))
                        && !before.says("leading")
                        && !(name.is(PLURAL) && line.at(at - 1).says("the") && before.is(AND)))) {
            return false;
        }
        boolean verb = after.is(VERB, HEDGE)
                || ((after.is(FOR, ON, COMMON)
                                || (after.is(UNKNOWN)
                                        && !after.is(CAPITAL)
                                        && line.at(at + 2).is(WITH, IN, THE)))
                        && (after.typed.split(" ", 2)[0].endsWith("s") || (name.is(PLURAL) && after.is(COMMON))));
        verb |= unit.ordinary().character()
                && (after.is(PROSE)
                        || (after.says("takes; rides; gets") && !line.from(at).has(GEAR)));
        if (isFirst(back + 1) && !narrative) {
            return apart ? sentence : !line.has(COST) && (verb || (sentence && back < at - 1));
        }
        boolean bracketed = before.is(OPEN) || line.at(back - 1).is(OPEN);
        boolean definite = line.at(at - 1).says("the") && (sentence || !before.is(BREAK) || bracketed);
        return definite
                || before.is(ALL)
                || verb
                || (before.says("leading") && name.is(PLURAL))
                || book.isUnique(unit)
                || (Sketch.isTransport(unit)
                        ? bracketed && before.is(IN)
                        : bracketed || (sentence && !after.is(OPEN, WITH)));
    }
}
