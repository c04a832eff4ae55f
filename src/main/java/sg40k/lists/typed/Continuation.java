package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Weapon;

/** Decides whether a line says more of the open entry, or starts another. */
final class Continuation {
    private static final int LONGEST_INITIALS = 3;

    private final Shape shape;
    private final Line line;
    private final List<Phrase> phrases;
    private final Context context;
    private final Entry owner;
    private final Entry entry;
    private final boolean gap;
    private final boolean under;
    private final Phrase subject;

    /**
     * Weighs a line against the entry above it.
     *
     * @param entry the owner itself, or the inner entry that the line is under
     * @param gap whether a blank line parts them
     */
    Continuation(Shape shape, Entry owner, Entry entry, boolean gap) {
        this.shape = shape;
        this.owner = owner;
        this.entry = entry;
        this.gap = gap;
        line = shape.line();
        phrases = shape.phrases();
        context = shape.context();
        under = line.isUnder(owner.level);
        subject = subject();
    }

    boolean holds() {
        if (!entry.hasTroops()) {
            return completesHeading();
        }
        if (!under && (leadsAnother() || (shape.has(Sort.DITTO) && (entry.isSized() || entry.items > 0)))) {
            return false;
        }
        Optional<Member> member =
                member(subject).filter(one -> subject.is(Sort.NAME) && context.isMemberRatherThanKit(subject, one));
        if (member.isPresent()) {
            return isMember(member.get());
        }
        if (context.headsUnit(subject) || subject.names(Definition.Kind.LATER)) {
            return isInnerUnit();
        }
        if (subject.is(Sort.SQUAD, Sort.SQUADS)) {
            return (under && !owner.level.isTitled())
                    || (!gap && (shape.has(Sort.HAS) || shape.first().is(Sort.FILLER)));
        }
        return subject.is(Sort.UNKNOWN, Sort.QUOTED) ? isUnknownKit() : isKit();
    }

    /** Kit that is level with the entry above may be a unit: if it is set apart with its own points, or is a gun with no place there. */
    Optional<Notice> strayKit() {
        boolean apart = gap
                && !owner.spaced
                && shape.has(Sort.POINTS)
                && (!subject.namesGear() || entry.isVehicle() || entry.isSized());
        if (line.isUnder(entry.level) || !(apart || isNextInList() || (subject.namesGear() && isGunWithNoPlace()))) {
            return Optional.empty();
        }
        String words =
                subject.is(Sort.END) ? line.words(line.from(), line.text().length()) : subject.typed();
        return Optional.of(context.warning(
                line,
                Context.quoted(words) + " was given to the " + entry.name()
                        + " above, but may be a unit of its own; indent it, or name the unit"));
    }

    /** "15 claws", with the very bullet that the units have. */
    private boolean isNextInList() {
        return hasBulletOfUnits() && shape.isCounted() && shape.first().count() >= Headings.SMALL_SQUAD;
    }

    private boolean hasBulletOfUnits() {
        return !line.bullet().isEmpty() && line.bullet().equals(entry.heading.bullet());
    }

    /** A monster, who comes with no gun, is the likely owner of one. */
    private boolean isArmedCharacter() {
        return entry.isCharacter()
                && entry.ordinary()
                        .flatMap(Member::figure)
                        .filter(figure -> figure.kit().stream().anyMatch(Gear::isFirearm))
                        .isPresent();
    }

    private boolean isGunWithNoPlace() {
        return context.codex
                .weapon(subject.name(), context.faction)
                .filter(weapon -> weapon.kind() == Weapon.Kind.HEAVY)
                .filter(weapon -> isArmedCharacter()
                        || entry.ordinary()
                                .flatMap(Member::vehicle)
                                .filter(vehicle -> vehicle.profile().walker().isEmpty()
                                        && vehicle.mountings(weapon.name()).isEmpty())
                                .isPresent())
                .isPresent();
    }

    /** The heading above names no unit so far: it may be the player's own name for this one. */
    private boolean completesHeading() {
        if (!context.headsUnit(subject)) {
            return !gap && (under || subject.namesGear());
        }
        return !gap
                && entry.later.isEmpty()
                && entry.shared.wanted.isEmpty()
                && (entry.collective
                        || entry.cost.isStated()
                        || entry.stranger.isEmpty()
                        || (under && !entry.isSized()));
    }

    /** A transport, a retinue, or a character's bike. */
    private boolean isInnerUnit() {
        boolean transport = subject.names(Definition.Kind.VEHICLE) || subject.namesGear();
        return (under && (transport || !gap) && !owner.level.isTitled())
                || (!gap && shape.first().is(Sort.IN, Sort.ON, Sort.LED_BY, Sort.WITH, Sort.INCLUDING))
                || (!gap
                        && subject.namesGear()
                        && !shape.isCounted()
                        && !shape.has(Sort.POINTS)
                        && entry.isCharacter()
                        && !(hasBulletOfUnits() && context.isCharacter(subject))
                        && context.codex.kit(subject.name(), context.faction).stream()
                                .noneMatch(Gear::isSpecialOrHeavy));
    }

    private boolean isUnknownKit() {
        boolean sameLevelKit = owner.lastLine > owner.heading.number()
                && !owner.hasSubLines
                && phrases.size() <= 2
                && !line.text().strip().endsWith(":");
        return (under && (!gap || !owner.level.isTitled()) && !shape.hasGroupBelow())
                || (!gap && sameLevelKit && !shape.isCounted());
    }

    private boolean isKit() {
        return shape.faction().isEmpty()
                && !line.isTitled()
                && (under || !gap || owner.spaced || owner.lastLine == owner.heading.number())
                && (under || !isWeaponTeam());
    }

    /** "Nob + 9 Goffs" starts a mob, though the mob above may have a Nob too. */
    private boolean leadsAnother() {
        List<Phrase> rest = phrases.subList(phrases.indexOf(subject) + 1, phrases.size());
        return subject.is(Sort.NAME)
                && Naming.ledUnit(subject, rest, context).isPresent()
                && (entry.isSized()
                        || rest.stream()
                                .filter(context::headsUnit)
                                .limit(1)
                                .allMatch(name -> member(name).isEmpty()));
    }

    private Optional<Member> member(Phrase name) {
        return entry.known.flatMap(unit -> context.codex.member(unit, name.name()));
    }

    /** "Mortar team", "3x plasma command squad". */
    private boolean isWeaponTeam() {
        int after = phrases.indexOf(subject) + 1;
        Phrase word = after > 0 && after < phrases.size() ? phrases.get(after) : Phrase.END;
        return (word.is(Sort.SQUAD, Sort.SQUADS)
                        && context.weaponTeam(word.typed()).isPresent())
                || (context.headsUnit(word) && word.endsInSquad());
    }

    /** "Sergeant with chainsword" is more of the squad above it, but a second "9 Hormagaunts" is a second brood. */
    private boolean isMember(Member member) {
        boolean whole = subject.endsInSquad();
        if (!under && context.headsUnit(subject) && isAnotherSquad()) {
            return false;
        }
        if (under && !(entry.level.isTitled() && whole)) {
            return !(whole && entry.isSized())
                    && !isNextSquadful(member)
                    && !(member.character() && entry.isCharacter() && entry.isOrdinary(member) && !shape.isCounted());
        }
        if (!context.headsUnit(subject) || !subject.names(Definition.Kind.UNIT)) {
            return !entry.isVehicle() || (entry.collective && !gap);
        }
        if (gap || whole || entry.isCharacter() || line.isTitled() || isNextItem()) {
            return false;
        }
        if (!entry.isOrdinary(member)) {
            return !subject.isPlural() || member.most() > 1;
        }
        boolean few = !subject.isPlural()
                || (shape.isCounted() && shape.first().count() <= 2 && !countsSquads() && shape.has(Sort.WITH));
        return entry.known.filter(unit -> unit.most() > 1).isPresent() && (few || givesSize());
    }

    /** The "2" of "2 x 10 Marines". */
    private boolean countsSquads() {
        int next = phrases.indexOf(shape.first()) + 1;
        return next < phrases.size() && phrases.get(next).sort().isCount();
    }

    /** The heading's own words over again, initials such as "PIS", or a squadful under a squad that has its size. */
    private boolean isAnotherSquad() {
        String typed = subject.typed();
        boolean initials =
                typed.length() <= LONGEST_INITIALS && typed.endsWith("S") && !subject.names(Definition.Kind.PROFILE);
        return shape.isCounted()
                ? entry.isSized() && shape.first().count() >= Headings.SMALL_SQUAD
                : initials || typed.equalsIgnoreCase(entry.called);
    }

    /** Under the heading "Tactical Squads", a second line of ten Marines is more than one squad can hold. */
    private boolean isNextSquadful(Member member) {
        int count = phrases.stream()
                .filter(one -> one.sort().isCount())
                .findFirst()
                .map(Phrase::count)
                .orElse(0);
        int above = entry.parts.stream()
                .filter(who ->
                        entry.isOrdinary(who.member) && !who.line.equals(entry.heading) && !line.isUnder(who.line))
                .mapToInt(who -> who.count)
                .sum();
        return entry.isOrdinary(member)
                && Math.min(count, above) >= Headings.SMALL_SQUAD
                && (count + above > entry.known.map(UnitEntry::most).orElse(0)
                        || (entry.level.isTitled() && context.headsUnit(subject)));
    }

    /** Under a counted squad, a character who is set out just as it is, with a bullet or points, is a unit too. */
    private boolean isNextItem() {
        return entry.isSized()
                && context.isCharacter(subject)
                && (!line.bullet().isEmpty()
                        || (shape.has(Sort.POINTS) && entry.cost.isStated())
                        || shape.first().is(Sort.ONE));
    }

    /** "9 Marines" under a bare "Tactical Squad" is its size; under a heading that is complete, it is another unit. */
    private boolean givesSize() {
        int count = phrases.stream()
                .filter(one -> one.sort().isCount())
                .findFirst()
                .map(Phrase::count)
                .orElse(0);
        boolean complete = entry.named.containsKey(entry.heading.number())
                || entry.parts.stream().anyMatch(who -> who.line.equals(entry.heading) && who.link != Who.Link.HEADING);
        return shape.isCounted()
                && !complete
                && !entry.isSized()
                && entry.copies == 1
                && count <= entry.known.map(UnitEntry::most).orElse(0)
                && (entry.collective || entry.lastLine == entry.heading.number());
    }

    /** What the line is about: its first name, or else its first unknown word. */
    private Phrase subject() {
        Phrase found = Phrase.END;
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            boolean qualifier = phrase.names(Definition.Kind.FACTION) && !phrase.namesTroops();
            if (phrase.is(Sort.NAME) && !qualifier) {
                return found.is(Sort.END)
                                || (context.headsUnit(phrase) && !phrase.namesGear())
                                || (found.is(Sort.UNKNOWN)
                                        && phrase.namesGear()
                                        && !shape.isCounted()
                                        && found.wordCount() == 1
                                        && phrases.get(at - 1).equals(found))
                        ? phrase
                        : found;
            }
            if (found.is(Sort.END) && phrase.is(Sort.UNKNOWN, Sort.QUOTED, Sort.SQUAD, Sort.SQUADS)) {
                found = phrase;
            } else if (phrase.is(Sort.WITH, Sort.HAS)
                    || (phrase.is(Sort.COMMA) && found.is(Sort.UNKNOWN) && !found.isCapitalised())) {
                return found;
            }
        }
        return found;
    }
}
