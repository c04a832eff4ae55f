package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** The ways in which a line's words come to name an entry. */
final class Naming {
    private static final int SHORT_NAME = 4;
    private static final List<String> COMMAND_SQUADS = List.of("command squad", "command hq");

    private final Focus focus;
    private final Context context;
    private final Reading reading;

    Naming(Focus focus) {
        this.focus = focus;
        context = focus.context;
        reading = focus.reading;
    }

    /** The first name of an entry. Says whether it is one that can head a unit. */
    boolean head(Phrase name) {
        Entry entry = focus.entry;
        if (name.names(Definition.Kind.LATER) && !name.namesTroops()) {
            entry.stranger = Optional.of(name);
            entry.later.add(name.typed());
            return true;
        }
        Optional<UnitEntry> led = ledUnit(name, reading.rest(), context)
                .or(() -> commandSquad(name))
                .filter(any -> !focus.numbers.isHoldingSeveral());
        if (led.isPresent()) {
            entry.known = led;
            focus.member(name).ifPresent(focus::mention);
            return true;
        }
        if (!name.namesTroops() || isChance(name) || !focus.headings.name(entry, name, focus.faction)) {
            return false;
        }
        entry.guessed = false;
        entry.level = focus.line;
        entry.later.stream()
                .limit(1)
                .forEach(word -> entry.notices.add(context.warning(
                        focus.line,
                        Context.quoted(word) + " is from a later edition of Warhammer 40,000, so this was read as "
                                + entry.name())));
        focus.headings.count(entry, focus.numbers.takeAll(), name);
        focus.naming = true;
        focus.link = Sort.END;
        return true;
    }

    /** In "Sergeant and 9 Guardsmen", it is the later name that tells the unit. */
    static Optional<UnitEntry> ledUnit(Phrase leader, List<Phrase> rest, Context context) {
        return rest.stream()
                .skip(1)
                .filter(name -> context.headsUnit(name) && !leader.endsInSquad() && !leader.isPlural())
                .findFirst()
                .flatMap(name -> context.unit(name.name(), context.faction))
                .filter(unit -> unit.most() > 1)
                .filter(unit -> context.codex
                        .member(unit, leader.name())
                        .filter(Member::leader)
                        .isPresent());
    }

    /** "Lieutenant + 4 men" and "Colonel and command squad" are the one unit that the officer comes with. */
    private Optional<UnitEntry> commandSquad(Phrase officer) {
        if (!context.isCharacter(officer)) {
            return Optional.empty();
        }
        return COMMAND_SQUADS.stream()
                .flatMap(name -> context.unit(name, focus.faction).stream())
                .filter(unit -> unit.faction().equals(focus.faction)
                        && context.codex
                                .member(unit, officer.name())
                                .filter(Member::leader)
                                .isPresent())
                .findFirst()
                .filter(unit -> countsItsMen(unit)
                        || reading.drop(
                                name -> COMMAND_SQUADS.stream().anyMatch(squad -> Names.same(squad, name.name()))));
    }

    private boolean countsItsMen(UnitEntry unit) {
        for (int at = 0; at < reading.rest().size(); at++) {
            Phrase count = reading.peek(at);
            Phrase next = reading.peek(at + 1);
            boolean men = count.is(Sort.MEN)
                    || (count.is(Sort.COUNT, Sort.TIMES)
                            && context.codex
                                    .member(unit, next.name())
                                    .filter(unit.ordinary()::equals)
                                    .isPresent());
            if (men) {
                return count.count() < unit.most();
            }
        }
        return false;
    }

    /** "Squad" alone is the faction's ordinary squad, and "lascannon team" its heavy weapons team. */
    void squad(Phrase word) {
        Entry entry = focus.entry;
        entry.collective = true;
        boolean unnamed = !entry.hasTroops()
                && entry.stranger.isEmpty()
                && reading.rest().stream().noneMatch(this::namesSquad);
        if (!entry.hasTroops() && entry.title.isEmpty() && reading.peek(0).is(Sort.UNKNOWN, Sort.COUNT)) {
            entry.addTitle(word);
        }
        if (unnamed && !weaponTeam(word) && !word.typed().equalsIgnoreCase("unit")) {
            entry.known = focus.headings.lineSquad(focus.faction);
            entry.guessed = true;
        }
        focus.headings.count(entry, focus.numbers.takeAll(), word);
    }

    /** Two names together: "Librarian Epistolary" is one of the first, and "Terminator Chaplain" one of the second. */
    boolean extend(Phrase name, Optional<Member> member) {
        Entry entry = focus.entry;
        Phrase first = reading.peek(-2);
        boolean wholeUnit = context.headsUnit(name)
                && entry.isSized()
                && member.filter(one -> one.leader() && !one.character()).isPresent();
        if (member.isPresent() && !wholeUnit) {
            entry.collective |= name.endsInSquad();
            member.filter(one -> !entry.isOrdinary(one)).ifPresent(focus::mention);
            return true;
        }
        if (!context.headsUnit(name) || !first.namesTroops()) {
            return false;
        }
        if (isChance(name) && !context.isForeign(first, focus.faction)) {
            entry.addTitle(name);
            return true;
        }
        List<Kit> armour = context.codex.kit(first.name() + " armour", focus.faction);
        armour.forEach(suit -> entry.shared.wanted.add(new Wanted(suit, OptionalInt.empty(), false, 0)));
        rename(name);
        String typed = Context.quoted(focus.line.words(first.start(), name.end()));
        String wearing = armour.isEmpty() ? "" : " in " + armour.get(0).item().name();
        entry.notices.add(context.info(focus.line, typed + " was read as " + entry.name() + wearing));
        return true;
    }

    /** "Ysolde (counts as Praxedes)". */
    void countsAs(Phrase name) {
        Entry entry = focus.entry;
        entry.title = entry.title.or(() -> entry.known.map(UnitEntry::name));
        rename(name);
        focus.headings.count(entry, focus.numbers.takeAll(), name);
    }

    /** Among unknown words, a short or misspelt name of another people's unit is there by chance, and "Brother" is a form of address. */
    private boolean isChance(Phrase name) {
        boolean address = reading.peek(0).is(Sort.UNKNOWN)
                && name.wordCount() == 1
                && !name.isPlural()
                && !focus.numbers.isHolding()
                && !name.names(Definition.Kind.VEHICLE)
                && !context.isCharacter(name);
        boolean slight = (name.typed().length() <= SHORT_NAME || name.isCorrected())
                && (focus.entry.stranger.isPresent()
                        || reading.peekPast(Sort.COMMA).is(Sort.UNKNOWN));
        return (address || slight) && context.isForeign(name, focus.faction);
    }

    private boolean namesSquad(Phrase name) {
        return context.headsUnit(name) && !name.names(Definition.Kind.VEHICLE);
    }

    private boolean weaponTeam(Phrase word) {
        Entry entry = focus.entry;
        Optional<Wanted> gun = entry.shared.wanted.stream()
                .filter(wanted -> Gear.is(wanted.kit, Weapon.Kind.HEAVY))
                .findFirst();
        entry.known = gun.flatMap(any -> context.weaponTeam(word.typed()));
        if (gun.isEmpty() || entry.known.isEmpty()) {
            return false;
        }
        focus.headings.copies(entry, gun.get().count.orElse(1));
        gun.get().implied = true;
        gun.get().count = OptionalInt.of(Math.max(1, entry.known.get().usual() / 2));
        return true;
    }

    private void rename(Phrase name) {
        Entry entry = focus.entry;
        Optional<Who> counted =
                entry.parts.stream().filter(part -> part.counted).findFirst();
        entry.parts.clear();
        entry.known = Optional.empty();
        focus.headings.name(entry, name, focus.faction);
        counted.ifPresent(part -> focus.headings.number(entry, part.count, false));
    }
}
