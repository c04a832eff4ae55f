package sg40k.lists.typed.phrases;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Faction;

/** What every part of the grammar needs: the names, the faction whose names are preferred, and a way to speak. */
public final class Context {
    private static final int LONGEST_QUOTE = 60;

    public final Lexicon lexicon;
    public final Codex codex;
    public final List<Notice> notices = new ArrayList<>();
    private final String file;
    private int unknownNames;
    public Faction faction;

    public Context(String file, Lexicon lexicon, Faction faction) {
        this.file = file;
        this.lexicon = lexicon;
        this.faction = faction;
        codex = lexicon.codex();
    }

    /** The unit that a name heads. "Bike Squad" is the Squats' own name, but Space Marines have bikes too. */
    public Optional<UnitEntry> unit(String name, Faction preferred) {
        Optional<UnitEntry> unit = codex.unit(name, preferred);
        if (unit.filter(one -> !isForeign(one, preferred)).isPresent()) {
            return unit;
        }
        int space = name.lastIndexOf(' ');
        String bare = space > 0 && Phrase.of(Sort.NAME, name, 0, 0).endsInSquad() ? name.substring(0, space) : name;
        return Stream.of(bare, preferred.name() + " " + name)
                .flatMap(other -> codex.unit(other, preferred).stream())
                .filter(own -> !isForeign(own, preferred))
                .findFirst()
                .or(() -> unit);
    }

    /** Whether it names a unit, and not kit that some other army has a unit named after. */
    public boolean headsUnit(Phrase name) {
        return name.namesTroops()
                && (!name.namesGear()
                        || unit(name.name(), faction)
                                .filter(unit -> unit.faction().equals(faction))
                                .isPresent());
    }

    /** "3 Reapers" among Eldar are warriors, and no reaper autocannons. */
    public boolean isMemberRatherThanKit(Phrase name, Member member) {
        return !name.namesGear()
                || Names.same(member.name(), name.name())
                || (name.isPlural()
                        && (headsUnit(name) || Names.key(member.name()).endsWith(Names.key(name.name()))));
    }

    /** "Assassin" names a faction too, but in an army that has one it is the unit. */
    public boolean isOwnUnit(Phrase name) {
        return name.names(Definition.Kind.UNIT)
                && unit(name.name(), faction)
                        .filter(unit -> unit.faction().equals(faction) && Names.same(unit.name(), name.name()))
                        .isPresent();
    }

    /** Whether it names a unit that only another people has. */
    public boolean isForeign(Phrase name, Faction own) {
        return unit(name.name(), own).filter(unit -> isForeign(unit, own)).isPresent();
    }

    private static boolean isForeign(UnitEntry unit, Faction own) {
        return unit.faction().race() != own.race() && own.race() != Faction.Race.UNKNOWN;
    }

    /** The faction's heavy weapons team or squad, if it has one. */
    public Optional<UnitEntry> weaponTeam(String teamOrSquad) {
        return codex.unit("heavy weapons " + teamOrSquad, faction).filter(unit -> !isForeign(unit, faction));
    }

    /** A phrase taken as a name of the codex. */
    public Phrase named(Phrase phrase, String name) {
        return new Phrase(
                Sort.NAME, name, name, BigDecimal.ONE, lexicon.kinds(name), List.of(), phrase.start(), phrase.end());
    }

    public Place place(Line line) {
        return Place.at(file, line.number());
    }

    public Notice warning(Line line, String text) {
        return Notice.warning(text).at(place(line));
    }

    public Notice info(Line line, String text) {
        return Notice.info(text).at(place(line));
    }

    /** A warning that offers the nearest known names. */
    public Notice unknown(Line line, Phrase phrase, Set<Definition.Kind> kinds, String outcome) {
        if (++unknownNames > Limits.UNKNOWN_NAMES) {
            throw Refusal.at(place(line), Limits.TOO_MANY_UNKNOWN_NAMES);
        }
        List<String> nearest = lexicon.suggestions(kinds, phrase.typed(), faction);
        String offer = nearest.isEmpty() ? "" : "; did you mean " + Words.any(nearest) + "?";
        return warning(line, quoted(phrase.typed()) + " is not in the codex, so " + outcome + offer)
                .suggesting(phrase.typed(), nearest);
    }

    /** Owns up to a corrected spelling, which is a doubt if other names are as near. */
    public Optional<Notice> correction(Line line, Phrase phrase, String taken) {
        if (!phrase.isCorrected()) {
            return Optional.empty();
        }

        List<String> rivals =
                phrase.rivals().stream().filter(name -> !name.equals(taken)).toList();
        List<String> readings = Stream.concat(Stream.of(taken), rivals.stream()).toList();
        return Optional.of(
                rivals.isEmpty()
                        ? info(line, quoted(phrase.typed()) + " was read as " + taken)
                                .suggesting(phrase.typed(), readings)
                        : ambiguity(line, phrase, readings));
    }

    /** A short form that several items go by is a doubt, unless one of them is this faction's own. */
    public Optional<Notice> rivalKit(Line line, Phrase name, Faction own) {
        List<Definition> found = codex.find(Set.of(Definition.Kind.WARGEAR), name.name(), own);
        List<String> readings = found.stream()
                .filter(one -> one.factions().equals(found.get(0).factions())
                        && one.place().file().equals(found.get(0).place().file()))
                .map(Definition::name)
                .distinct()
                .toList();
        return Optional.of(readings)
                .filter(all -> all.size() > 1 && !Names.same(all.get(0), name.name()))
                .map(all -> ambiguity(line, name, all));
    }

    /** Names every reading, of which the first was taken. */
    public Notice ambiguity(Line line, Phrase name, List<String> readings) {
        String others = Words.any(readings.subList(1, readings.size()));
        return warning(line, quoted(name.typed()) + " was read as " + readings.get(0) + ", but may be " + others)
                .suggesting(name.typed(), readings);
    }

    /** A count that no unit could have is refused here, before any arithmetic is done with it. */
    public int checked(Line line, String what, long count) {
        if (count > Limits.FIGURES) {
            throw Refusal.at(place(line), Limits.tooManyFigures(what, count));
        }
        return (int) count;
    }

    public static String quoted(String words) {
        return '"' + (words.length() > LONGEST_QUOTE ? words.substring(0, LONGEST_QUOTE) + "..." : words) + '"';
    }

    public boolean isCharacter(Phrase name) {
        return name.namesTroops()
                && unit(name.name(), faction)
                        .filter(unit -> unit.ordinary().character())
                        .isPresent();
    }
}
