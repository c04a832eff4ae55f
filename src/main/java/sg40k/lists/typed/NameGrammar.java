package sg40k.lists.typed;

import java.util.Optional;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Statement;
import sg40k.wh40k.Group;

/** Decides what a name or an unknown word is, where it stands: the unit, its title, a member, kit, or another unit. */
final class NameGrammar {
    private static final String LABELS =
            "second; third; fourth; fifth; sixth; alpha; beta; bravo; gamma; charlie; delta; red; blue; green; gold";

    private final Focus focus;
    private final Context context;
    private final Reading reading;
    private final Numbers numbers;
    private final Naming naming;
    private final Ownership ownership;

    NameGrammar(Focus focus) {
        this.focus = focus;
        context = focus.context;
        reading = focus.reading;
        numbers = focus.numbers;
        naming = new Naming(focus);
        ownership = new Ownership(focus);
    }

    void name(Phrase name) {
        if (ownership.isForPassengers(name) || ownership.resumesSquad(name)) {
            focus.speakOfOwner();
        }
        Entry entry = focus.entry;
        Optional<Member> member = focus.member(name);
        if (isQualifier(name, member)) {
            context.codex
                    .faction(name.name())
                    .filter(other -> other.race() != focus.faction.race())
                    .ifPresent(other -> focus.faction = other);
        } else if (isRidden(name, member) && focus.kit.traits().ride(name)) {
            numbers.take();
            focus.link = Sort.WITH;
        } else if (isGear(name, member)) {
            gear(name);
        } else if (focus.linkIs(Sort.AS) && context.headsUnit(name)) {
            naming.countsAs(name);
        } else if (!entry.hasTroops() || correctsGuess(name, member)) {
            head(name);
        } else if (focus.naming && focus.linkIs(Sort.END) && !numbers.isHolding() && naming.extend(name, member)) {
            focus.link = Sort.END;
        } else if (member.isPresent() && !repeatsUnit(name, member.get())) {
            context.correction(focus.line, name, member.get().name()).ifPresent(entry.notices::add);
            mention(name, member.get());
        } else {
            outsider(name);
        }
    }

    void squad(Phrase word) {
        naming.squad(word);
    }

    /** Words that the codex lacks, or that are in quotes: somebody's own name, or else kit. */
    void words(Phrase words) {
        Entry entry = focus.entry;
        boolean quoted = words.is(Sort.QUOTED);
        boolean properName = quoted || words.isCapitalised();
        if (quoted && focus.linkIs(Sort.ON) && focus.kit.traits().ride(words)) {
            focus.link = Sort.WITH;
        } else if (focus.naming && !entry.hasTroops() && !focus.linkIs(Sort.WITH)) {
            entry.stranger = quoted || isOrdinal(words) ? entry.stranger : entry.stranger.or(() -> Optional.of(words));
            entry.addTitle(words);
        } else if (properName && isTitle(words)) {
            entry.addTitle(words);
        } else if (properName && followsRank()) {
            entry.notices.add(
                    context.info(focus.line, Context.quoted(words.typed()) + " was taken as a figure's own name"));
        } else if (!quoted && startsUnit(reading.peek(0))) {
            focus.begin();
            focus.entry.addTitle(words);
        } else {
            gear(words);
        }
    }

    /** "2nd Squad" says which squad, and not what kind. */
    private boolean isOrdinal(Phrase word) {
        return reading.peek(0).is(Sort.SQUAD)
                && word.wordCount() == 1
                && (Character.isDigit(word.typed().charAt(0)) || Statement.isAmong(word.typed(), LABELS));
    }

    private boolean isTitle(Phrase words) {
        boolean beforeKit =
                focus.who.isEmpty() && !focus.kit.hasKit() && focus.isOnHeading() && !focus.linkIs(Sort.WITH);
        boolean label = words.typed().length() <= 3 && words.typed().chars().anyMatch(Character::isDigit);
        return focus.naming
                || focus.linkIs(Sort.AS)
                || (followsRank() && focus.who.isEmpty())
                || (beforeKit && (label || words.is(Sort.QUOTED)));
    }

    /** "Sergeant Telemachus", "Col. Ash", "Squad Aeneas". */
    private boolean followsRank() {
        Phrase before = reading.peek(reading.peek(-2).is(Sort.STOP) ? -3 : -2);
        return before.is(Sort.NAME, Sort.SQUAD) && !before.namesGear();
    }

    private boolean startsUnit(Phrase name) {
        return context.headsUnit(name) && focus.member(name).isEmpty() && !context.isForeign(name, focus.faction);
    }

    /** "Chaos Dreadnought": a faction's name before a unit's says whose it is. */
    private boolean isQualifier(Phrase name, Optional<Member> member) {
        if (!name.names(Definition.Kind.FACTION)) {
            return false;
        }
        Phrase next = reading.peek(0);
        return name.namesTroops()
                ? focus.naming && !focus.entry.hasTroops() && next.namesTroops() && !next.namesGear()
                : member.isEmpty() && !name.namesGear();
    }

    /** After "on"; or a beast, or a character's bike, named among the kit. */
    private boolean isRidden(Phrase name, Optional<Member> member) {
        Entry entry = focus.entry;
        if (!entry.hasTroops() || entry.isVehicle() || focus.naming) {
            return false;
        }
        boolean bike = entry.isCharacter()
                && !name.isPlural()
                && context.codex
                        .vehicle(name.name(), focus.faction)
                        .filter(Gear::isBike)
                        .isPresent();
        boolean beast = context.codex.role(name.name(), focus.faction) == sg40k.codex.Entry.Role.MOUNT;
        return focus.linkIs(Sort.ON)
                || ((bike || beast) && !name.namesGear() && member.isEmpty() && !numbers.isHoldingSeveral());
    }

    /** A name of both kinds is kit, unless it heads the entry or is what its members are called. */
    private boolean isGear(Phrase name, Optional<Member> member) {
        if (!focus.entry.hasTroops()) {
            return name.namesGear() && !context.headsUnit(name);
        }
        return name.namesGear()
                && !isNextVehicle(name)
                && member.filter(one -> context.isMemberRatherThanKit(name, one))
                        .isEmpty();
    }

    /** "Two Leman Russ and a Demolisher" is a third tank, and no gun for the two. */
    private boolean isNextVehicle(Phrase name) {
        return name.names(Definition.Kind.VEHICLE)
                && focus.linkIs(Sort.AND, Sort.COMMA, Sort.STOP)
                && numbers.isHolding()
                && !focus.isInBrackets()
                && context.headsUnit(name);
    }

    private boolean correctsGuess(Phrase name, Optional<Member> member) {
        return focus.entry.guessed
                && focus.entry.parts.isEmpty()
                && member.isEmpty()
                && !name.names(Definition.Kind.VEHICLE);
    }

    private void head(Phrase name) {
        if (!naming.head(name)) {
            words(name.as(Sort.UNKNOWN));
        }
    }

    /** "Lieutenant and command squad" names one unit twice, and counts nobody. */
    private void mention(Phrase name, Member member) {
        if (name.endsInSquad() && focus.entry.isOrdinary(member) && !numbers.isHoldingSeveral()) {
            numbers.take();
            focus.speakOfAll();
        } else if (focus.entry.isSized()
                && focus.linkIs(Sort.COMMA, Sort.OPEN)
                && reading.peek(0).is(Sort.WITH, Sort.HAS)
                && Statement.isAmong(name.typed(), "rider; riders; guy; guys")) {
            // "3 bikes, one rider with a flamer" adds no bike.
            focus.mentionSome(Who.Link.SOME, numbers.take());
        } else {
            if (name.isPlural()
                    && !numbers.isHolding()
                    && member.usual() == 0
                    && member.most() == 2
                    && !reading.peek(0).sort().isCount()) {
                numbers.hold(name.counting(2));
            }
            focus.mention(member);
        }
    }

    private void gear(Phrase name) {
        boolean counted = numbers.isHoldingSeveral();
        if (!focus.entry.hasTroops() && focus.naming && focus.entry.stranger.isPresent()) {
            numbers.take();
        }
        if (focus.who.filter(who -> ownership.isForSquad(name, who, counted)).isPresent()) {
            focus.speakOfAll();
        }
        numbers.take().ifPresent(focus.kit::count);
        if (name.kinds().contains(Definition.Kind.WARGEAR)) {
            focus.kit.gear(name);
        } else {
            focus.kit.unknown(name);
        }
        focus.naming &= !focus.entry.hasTroops();
        focus.link = focus.linkIs(Sort.INCLUDING) ? focus.link : Sort.NAME;
    }

    /** "10 Boyz, 10 Boyz" is two mobs. */
    private boolean repeatsUnit(Phrase name, Member member) {
        Entry entry = focus.entry;
        if (!context.headsUnit(name) || !focus.linkIs(Sort.COMMA, Sort.STOP, Sort.AND) || focus.isInBrackets()) {
            return false;
        }
        if (entry.isCharacter() || (entry.isVehicle() && !entry.collective)) {
            // "Marneus Calgar, Lord Macragge" is one man.
            boolean byname = entry.isCharacter() && !numbers.isHolding() && !Names.same(entry.called, name.typed());
            return !focus.linkIs(Sort.COMMA) || (entry.isOrdinary(member) && !byname);
        }
        if (name.endsInSquad()) {
            return entry.isOrdinary(member) && (entry.collective || entry.isSized());
        }
        boolean squadful = numbers.held()
                >= Math.max(
                        Headings.SMALL_SQUAD, entry.known.map(UnitEntry::least).orElse(1));
        return squadful
                && focus.isOnHeading()
                && entry.parts.stream().anyMatch(part -> part.link == Who.Link.HEADING && part.counted);
    }

    /** Someone who is no member: a character who leads the squad, a second unit, or its transport. */
    private void outsider(Phrase name) {
        if (name.names(Definition.Kind.SWITCH)
                || (name.names(Definition.Kind.FACTION) && !name.namesTroops())
                || saysWhomItIsFor()) {
            return;
        }
        Optional<UnitEntry> unit = context.unit(name.name(), focus.faction);
        Optional<Group> figure = unit.flatMap(one -> context.codex.member(one, name.name()))
                .filter(one -> one.vehicle().isEmpty())
                .flatMap(Member::figure)
                .or(() -> unit.isPresent() ? Optional.empty() : context.codex.figure(name.name(), focus.faction));
        boolean character = figure.filter(Group::character).isPresent();
        boolean stray = context.isForeign(name, focus.faction)
                && !character
                && !numbers.isHolding()
                && !name.names(Definition.Kind.VEHICLE);
        if (unit.isPresent() && isWeaponTeamOfSquad(unit.get())) {
            focus.mentionTeams(unit.get());
        } else if (stray || !(name.namesTroops() || name.names(Definition.Kind.LATER))) {
            gear(name.as(Sort.UNKNOWN));
        } else if (figure.isPresent() && !focus.entry.isVehicle() && (unit.isEmpty() || (character && leadsSquad()))) {
            context.correction(focus.line, name, figure.get().name()).ifPresent(focus.entry.notices::add);
            focus.mention(Who.member(figure.get()));
        } else {
            boolean carried = focus.linkIs(Sort.IN, Sort.WITH, Sort.PLUS)
                    || !focus.owner.heading.equals(focus.line)
                    || focus.isInBrackets();
            focus.begin();
            focus.entry.perCopy = carried && name.names(Definition.Kind.VEHICLE) && !numbers.isHoldingSeveral();
            head(name);
        }
    }

    /** "Rhino for the Devastators" adds no Devastators. */
    private boolean saysWhomItIsFor() {
        int back = -2;
        while (reading.peek(back).is(Sort.FILLER) && !reading.peek(back).typed().equalsIgnoreCase("for")) {
            back--;
        }
        return reading.peek(back).is(Sort.FILLER);
    }

    private boolean isWeaponTeamOfSquad(UnitEntry team) {
        return context.weaponTeam("team").equals(Optional.of(team))
                && focus.entry
                        .known
                        .filter(squad ->
                                squad.most() > team.most() && squad.faction().equals(team.faction()))
                        .isPresent();
    }

    private boolean leadsSquad() {
        return focus.linkIs(Sort.LED_BY, Sort.INCLUDING, Sort.WITH, Sort.PLUS) && !focus.entry.isCharacter();
    }
}
