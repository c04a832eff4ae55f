package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Weapon;

/** Gives an entry its codex unit, and decides what the numbers before or after its name count. */
final class Headings {
    /** More than this many of one squad is likelier its size. */
    private static final int MOST_COPIES = 4;

    /** A number above this, where no unit is so big, is points. */
    static final int MOST_FIGURES = 30;

    static final int SMALL_SQUAD = 5;

    private final Context context;
    private final Line line;

    Headings(Context context, Line line) {
        this.context = context;
        this.line = line;
    }

    /** The unit of the faction's ordinary soldiers, which is what a bare "squad" means. */
    Optional<UnitEntry> lineSquad(Faction faction) {
        return context.codex.lineTrooper(faction).flatMap(trooper -> context.codex.unit(trooper.name(), faction));
    }

    /** Says whether the name is of any unit or figure. */
    boolean name(Entry entry, Phrase name, Faction faction) {
        Optional<UnitEntry> unit = context.unit(name.name(), faction);
        entry.called = name.typed();
        entry.plural = name.isPlural();
        entry.collective = name.endsInSquad() || (entry.collective && !name.isPlural());
        if (unit.isEmpty()) {
            Optional<Group> figure = context.codex.figure(name.name(), faction);
            figure.ifPresent(
                    one -> entry.parts.add(new Who(Who.member(one), OptionalInt.empty(), Who.Link.HEADING, line)));
            figure.flatMap(one -> context.correction(line, name, one.name())).ifPresent(entry.notices::add);
            return figure.isPresent();
        }
        entry.known = unit;
        if (context.isForeign(name, context.faction) && faction.equals(context.faction)) {
            entry.notices.add(ally(unit.get(), faction, name.endsInSquad() || entry.stranger.isPresent()));
        }
        Optional<Member> member = context.codex
                .member(unit.get(), name.name())
                .filter(one -> !entry.isOrdinary(one) && !Names.same(unit.get().name(), name.name()))
                .filter(one -> !one.leader() || one.character() || !name.isPlural());
        member.ifPresent(one -> entry.parts.add(new Who(one, OptionalInt.empty(), Who.Link.HEADING, line)));
        context.correction(
                        line, name, member.map(Member::name).orElse(unit.get().name()))
                .ifPresent(entry.notices::add);
        List<String> readings = context.codex.units(name.name(), faction).stream()
                .map(UnitEntry::name)
                .distinct()
                .toList();
        if (readings.size() > 1 && readings.get(0).equals(unit.get().name())) {
            entry.notices.add(context.ambiguity(line, name, readings));
        }
        return true;
    }

    /** @param doubtful whether any army might have such a unit of its own, as with "Command Squad" or "High Priest" */
    private Notice ally(UnitEntry unit, Faction faction, boolean doubtful) {
        String theirs = unit.faction().name();
        String text =
                unit.name() + " is not a unit of " + faction.name() + ", so it was read as an ally from " + theirs;
        return doubtful
                ? context.warning(line, text + "; if it is one, put \"Allies: " + theirs + "\" above it")
                : context.info(line, text);
    }

    /** The numbers before a name: "10", "2x", "2 x 10", "2x 6 man". */
    void count(Entry entry, List<Phrase> counts, Phrase name) {
        List<Phrase> numbers =
                counts.stream().filter(count -> !count.is(Sort.ONE)).toList();
        for (int at = 0; at < numbers.size(); at++) {
            Phrase count = numbers.get(at);
            boolean costly = count.is(Sort.COUNT) && count.count() > MOST_FIGURES && !name.isPlural();
            if (count.is(Sort.MEN)) {
                entry.size = OptionalInt.of(context.checked(line, entry.name(), count.count()));
            } else if (at + 1 < numbers.size()
                    ? count.count() > MOST_FIGURES
                    : costly
                            && (isAlone(entry)
                                    || (entry.collective
                                            && count.count() <= Limits.FIGURES
                                            && isFarTooMany(entry, count.count())))) {
                entry.cost.ofHeading(count.number());
            } else if (at + 1 < numbers.size() || name.is(Sort.SQUADS) || name.endsIn(Sort.SQUADS)) {
                copies(entry, count.count());
            } else {
                number(entry, count.count(), at > 0);
            }
        }
    }

    /** A lone number is a size, unless no such unit could have it. */
    void number(Entry entry, int number, boolean surelySize) {
        int least = entry.known.map(UnitEntry::least).orElse(1);
        boolean tooFew =
                entry.collective && number <= MOST_COPIES && (number < least || number == 1 || !entry.hasTroops());
        if (!surelySize && (entry.isSized() || (isAlone(entry) && !isItsSize(entry, number)) || tooFew)) {
            copies(entry, number);
            return;
        }
        context.checked(line, entry.name(), number);
        Optional<Who> named =
                entry.parts.stream().filter(who -> who.link == Who.Link.HEADING).findFirst();
        if (named.isPresent()) {
            named.get().count = number;
            named.get().counted = true;
        } else if (entry.collective || entry.known.isEmpty() || (isAlone(entry) && isItsSize(entry, number))) {
            entry.size = OptionalInt.of(number);
            doubtCopies(entry, number);
        } else {
            entry.parts.add(0, new Who(entry.known.get().ordinary(), OptionalInt.of(number), Who.Link.HEADING, line));
        }
    }

    void copies(Entry entry, int number) {
        if ((long) number * entry.copies > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNITS);
        }
        entry.copies *= number;
    }

    /** Whether a number could be the entry's size. */
    static boolean couldBeSize(Entry entry, int number) {
        int most = entry.known.map(UnitEntry::most).orElse(MOST_FIGURES);
        return !entry.isSized()
                && (!isAlone(entry) || isItsSize(entry, number))
                && number > 0
                && number <= Math.max(Math.min(most, 2 * MOST_FIGURES), 20);
    }

    /** Whether several of it are several units: a character, a tank, or a gun with its crew. */
    static boolean isAlone(Entry entry) {
        return entry.known
                .filter(unit -> unit.ordinary().vehicle().filter(Gear::isBike).isEmpty())
                .filter(unit -> unit.most() == 1 || isLedByCharacter(unit) || isGun(unit) || isCrew(unit))
                .isPresent();
    }

    /** "5 Command HQ" is an officer and his four men, and not five officers. */
    private static boolean isItsSize(Entry entry, int number) {
        return number >= SMALL_SQUAD
                && entry.known
                        .filter(unit -> unit.usual() >= SMALL_SQUAD && number <= unit.most())
                        .isPresent();
    }

    private static boolean isFarTooMany(Entry entry, int number) {
        return entry.known.filter(unit -> number > unit.most() * MOST_COPIES).isPresent();
    }

    private static boolean isLedByCharacter(UnitEntry unit) {
        return unit.members().stream()
                .anyMatch(member -> member.character() && member.usual() == 1 && member.most() == 1);
    }

    /** The crew of a gun that the list must name. */
    static boolean isCrew(UnitEntry unit) {
        return unit.members().size() == 1 && unit.ordinary().otherNames().contains("Crew");
    }

    private static boolean isGun(UnitEntry unit) {
        return unit.usual() <= MOST_COPIES
                && unit.members().stream()
                        .anyMatch(member -> member.most() == 1
                                && !member.leader()
                                && member.figure()
                                        .filter(figure ->
                                                figure.kit().stream().anyMatch(kit -> Gear.is(kit, Weapon.Kind.HEAVY)))
                                        .isPresent());
    }

    private void doubtCopies(Entry entry, int number) {
        boolean squadron = entry.ordinary().flatMap(Member::vehicle).isPresent();
        if (number <= MOST_COPIES && entry.known.isPresent() && !squadron && entry.copies == 1) {
            entry.notices.add(context.warning(
                    line,
                    entry.name() + " was read as one unit of " + number + " figures, but may be " + number
                            + " units; write \"" + number + " man\" or \"" + number + " squads\""));
        }
    }
}
