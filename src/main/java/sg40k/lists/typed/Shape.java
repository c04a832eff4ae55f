package sg40k.lists.typed;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Sections;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Weapon;

/** What a line looks like, before the grammar reads it: the questions that tell one kind of line from another. */
record Shape(Line line, List<Phrase> phrases, Optional<Line> next, Context context) {
    private static final int SHORT = 4;

    /** Nothing in it could be a unit or kit. */
    boolean isTalk() {
        boolean remark = has(Sort.REMARK);
        int unknown = phrases.stream()
                .filter(one -> one.is(Sort.UNKNOWN))
                .mapToInt(Phrase::wordCount)
                .sum();
        boolean sentence = unknown > SHORT
                || (unknown > 0
                        && (line.text().strip().endsWith("?")
                                || line.text().strip().endsWith("!")));
        return !has(Sort.NAME)
                && !isCounted()
                && !Header.isTitle(phrases)
                && (remark || (sentence && !has(Sort.POINTS) && line.bullet().isEmpty() && line.indent() == 0))
                && phrases.stream().noneMatch(one -> one.is(Sort.ARMY_LEADER, Sort.OFF_TABLE, Sort.SQUAD));
    }

    /** The sum on a line that holds nothing else. */
    Optional<Phrase> total() {
        boolean alone = phrases.stream()
                .allMatch(one -> one.sort().isMark()
                        || one.is(
                                Sort.POINTS,
                                Sort.COUNT,
                                Sort.TOTAL,
                                Sort.FILLER,
                                Sort.MEN,
                                Sort.SHARE,
                                Sort.REMARK,
                                Sort.IN)
                        || (saysTotal()
                                && (one.is(Sort.UNKNOWN, Sort.SQUAD, Sort.SQUADS, Sort.CHARACTER, Sort.ALL)
                                        || one.names(Definition.Kind.FACTION)))
                        || one.typed().equalsIgnoreCase("limit"));
        return phrases.stream()
                .filter(one -> alone
                        && (one.is(Sort.POINTS)
                                || (one.is(Sort.COUNT) && (saysTotal() || one.count() > Headings.MOST_FIGURES))))
                .min(Comparator.comparing(one -> !one.is(Sort.POINTS) && has(Sort.MEN)));
    }

    boolean saysTotal() {
        return has(Sort.TOTAL);
    }

    boolean isArmyTotal() {
        return phrases.stream()
                .anyMatch(one -> one.is(Sort.TOTAL) && Statement.isAmong(one.typed(), "grand total; army total"));
    }

    /** Whether a unit comes next. */
    boolean isFollowed() {
        return next.filter(below -> Sections.isTitle(Tokens.of(below))
                        || phrasesOf(below).stream().anyMatch(this::headsUnit))
                .isPresent();
    }

    boolean isNameless() {
        return phrases.stream()
                .noneMatch(
                        one -> headsUnit(one) || one.is(Sort.SQUAD, Sort.SQUADS) || one.names(Definition.Kind.LATER));
    }

    boolean isCounted() {
        return phrases.stream().anyMatch(one -> one.is(Sort.TIMES, Sort.TIMES_AFTER))
                || (first().is(Sort.COUNT, Sort.MEN) && first().count() <= Limits.FIGURES / 10);
    }

    boolean hasGroupBelow() {
        return next.filter(below -> below.isUnder(line) && !line.isTitled() && below.number() == line.number() + 1)
                .flatMap(below -> GroupLine.of(below, Tokens.of(below), context))
                .filter(group -> group.isPlain()
                        && group.profile().kinds().stream()
                                .anyMatch(kind -> kind == Definition.Kind.PROFILE || kind == Definition.Kind.VEHICLE))
                .isPresent();
    }

    /** Whether it is the player's name for the unit on the next line: it has that unit's points. */
    boolean hasUnitBelow() {
        return has(Sort.POINTS)
                && next.filter(below -> below.number() == line.number() + 1).isPresent();
    }

    /** The words before its points, title or kit, if the codex has no unit of that very name. */
    Optional<String> nameIfUnknown() {
        List<Phrase> name = phrases.stream()
                .takeWhile(one ->
                        !one.is(Sort.OPEN, Sort.QUOTED, Sort.COLON, Sort.POINTS, Sort.DASH, Sort.COMMA, Sort.WITH))
                .toList();
        if (name.isEmpty()
                || isCounted()
                || (name.size() == 1
                        && name.get(0).names(Definition.Kind.UNIT)
                        && !name.get(0).isCorrected())) {
            return Optional.empty();
        }
        String words = line.words(name.get(0).start(), name.get(name.size() - 1).end());
        return Optional.of(words)
                .filter(any -> context.codex.unit(words, context.faction).isEmpty());
    }

    /** Whether it divides the list, as "The big guns" does above its units. */
    boolean isHeading(boolean apart) {
        if (hasGroupBelow() || isCounted() || phrases.stream().anyMatch(context::isOwnUnit)) {
            return false;
        }
        if (faction().isPresent()
                && phrases.stream()
                        .allMatch(one -> !headsUnit(one)
                                || (one.names(Definition.Kind.FACTION)
                                        && apart
                                        && !has(Sort.POINTS)
                                        && !has(Sort.WITH)
                                        && isFollowed()))) {
            return true;
        }
        boolean bare = isNameless() && phrases.stream().noneMatch(one -> one.namesGear() || one.is(Sort.POINTS));
        String text = line.text().strip();
        boolean setOff = line.isTitled() || text.endsWith(":") || text.equals(text.toUpperCase(Locale.ROOT));
        return bare
                && (setOff
                        || !has(Sort.UNKNOWN)
                        || (apart
                                && next.filter(below -> below.number() == line.number() + 1)
                                        .isPresent()
                                && isFollowed()));
    }

    Optional<Faction> faction() {
        return phrases.stream()
                .filter(one ->
                        one.names(Definition.Kind.FACTION) && phrases.stream().noneMatch(Phrase::namesGear))
                .findFirst()
                .flatMap(one -> context.codex.faction(one.name()));
    }

    /** A faction's name in mid-list, unless it says "allies", may start somebody else's army. */
    Optional<Notice> anotherArmy() {
        return faction()
                .filter(any -> !line.text().toLowerCase(Locale.ROOT).contains("all"))
                .map(faction -> context.warning(
                        line,
                        "the units below were read as allied " + faction.name()
                                + ", but may be another army; give each army a file of its own"));
    }

    /**
     * Whether it says more of the open entry, and does not start another.
     *
     * @param gap whether a blank line parts them
     */
    boolean continues(Entry owner, Entry entry, boolean gap) {
        boolean under = line.isUnder(owner.level);
        Phrase subject = subject();
        if (!entry.hasTroops()) {
            boolean named = headsUnit(subject)
                    && entry.later.isEmpty()
                    && entry.shared.wanted.isEmpty()
                    && (entry.collective
                            || entry.cost.isStated()
                            || entry.stranger.isEmpty()
                            || (under && !entry.isSized()));
            return !gap && (named || (!headsUnit(subject) && (under || subject.namesGear())));
        }
        Optional<Member> member = entry.known
                .flatMap(unit -> context.lexicon.member(unit, subject.name()))
                .filter(any -> subject.is(Sort.NAME));
        if (!under && leadsAnother(entry, subject)) {
            return false;
        }
        if (member.filter(one -> context.isMemberRatherThanKit(subject, one)).isPresent()) {
            return isMember(entry, member.get(), subject, under, gap);
        }
        if (headsUnit(subject) || subject.names(Definition.Kind.LATER)) {
            boolean transport = subject.names(Definition.Kind.VEHICLE) || subject.namesGear();
            return (under && (transport || !gap) && !owner.level.isTitled())
                    || (!gap && first().is(Sort.IN, Sort.ON, Sort.LED_BY, Sort.WITH, Sort.INCLUDING))
                    || (!gap
                            && subject.namesGear()
                            && !isCounted()
                            && !has(Sort.POINTS)
                            && entry.isCharacter()
                            && context.codex.kit(subject.name(), context.faction).stream()
                                    .noneMatch(Gear::isSpecialOrHeavy));
        }
        if (subject.is(Sort.SQUAD, Sort.SQUADS)) {
            return (under && !owner.level.isTitled()) || (!gap && (has(Sort.HAS) || first().is(Sort.FILLER)));
        }
        if (subject.is(Sort.UNKNOWN, Sort.QUOTED)) {
            boolean sameLevelKit = owner.lastLine > owner.heading.number()
                    && !owner.hasSubLines
                    && phrases.size() <= 2
                    && !line.text().strip().endsWith(":");
            return (under && (!gap || !owner.level.isTitled()) && !hasGroupBelow())
                    || (!gap && sameLevelKit && !isCounted());
        }
        return faction().isEmpty()
                && !line.isTitled()
                && (under || !gap || owner.spaced || owner.lastLine == owner.heading.number())
                && (under || !isWeaponTeam(subject));
    }

    /** "Nob + 9 Goffs" starts a mob, though the mob above may have a Nob too. */
    private boolean leadsAnother(Entry entry, Phrase subject) {
        List<Phrase> rest = phrases.subList(phrases.indexOf(subject) + 1, phrases.size());
        return subject.is(Sort.NAME)
                && Naming.ledUnit(subject, rest, context).isPresent()
                && (entry.isSized()
                        || rest.stream().filter(this::headsUnit).limit(1).noneMatch(name -> isMemberOf(entry, name)));
    }

    private boolean isMemberOf(Entry entry, Phrase name) {
        return entry.known
                .flatMap(unit -> context.lexicon.member(unit, name.name()))
                .isPresent();
    }

    /** "Mortar team", "3x plasma command squad". */
    private boolean isWeaponTeam(Phrase subject) {
        int after = phrases.indexOf(subject) + 1;
        Phrase word = after > 0 && after < phrases.size() ? phrases.get(after) : Phrase.END;
        return (word.is(Sort.SQUAD, Sort.SQUADS)
                        && context.weaponTeam(word.typed()).isPresent())
                || (headsUnit(word) && word.endsInSquad());
    }

    /** "Sergeant with chainsword" is more of the squad above it, but a second "9 Hormagaunts" is a second brood. */
    private boolean isMember(Entry entry, Member member, Phrase subject, boolean under, boolean gap) {
        boolean whole = subject.endsInSquad();
        if (under && !(entry.level.isTitled() && whole)) {
            return !(whole && entry.isSized())
                    && !(member.character() && entry.isCharacter() && entry.isOrdinary(member) && !isCounted());
        }
        if (!headsUnit(subject) || !subject.names(Definition.Kind.UNIT)) {
            return !entry.isVehicle() || (entry.collective && !gap);
        }
        if (gap || whole || entry.isCharacter() || line.isTitled()) {
            return false;
        }
        if (!entry.isOrdinary(member)) {
            return !subject.isPlural() || member.most() > 1;
        }
        boolean few = !subject.isPlural() || (isCounted() && first().count() <= 2 && has(Sort.WITH));
        return entry.known.filter(unit -> unit.most() > 1).isPresent() && (few || givesSize(entry));
    }

    /** "9 Marines" under a bare "Tactical Squad" is its size; under a heading that is complete, it is another unit. */
    private boolean givesSize(Entry entry) {
        int count = phrases.stream()
                .filter(one -> one.sort().isCount())
                .findFirst()
                .map(Phrase::count)
                .orElse(0);
        boolean complete = entry.named.containsKey(entry.heading.number())
                || entry.parts.stream().anyMatch(who -> who.line.equals(entry.heading) && who.link != Who.Link.HEADING);
        return isCounted()
                && !complete
                && !entry.isSized()
                && entry.copies == 1
                && count <= entry.known.map(UnitEntry::most).orElse(0)
                && (entry.collective || entry.lastLine == entry.heading.number());
    }

    /** A heavy weapon on a line of its own, level with a character or tank that has no place for one, may be a unit. */
    Optional<Notice> strayGun(Entry entry) {
        Phrase gun = subject();
        return context.codex
                .weapon(gun.name(), context.faction)
                .filter(weapon -> weapon.kind() == Weapon.Kind.HEAVY && !line.isUnder(entry.level))
                .filter(weapon -> entry.isCharacter()
                        || entry.ordinary()
                                .flatMap(Member::vehicle)
                                .filter(vehicle -> vehicle.profile().walker().isEmpty()
                                        && vehicle.mountings(weapon.name()).isEmpty())
                                .isPresent())
                .map(weapon -> context.warning(
                        line,
                        Context.quoted(gun.typed()) + " was given to the " + entry.name()
                                + " above, but may be a unit of its own; indent it, or name the unit"));
    }

    /** What the line is about: its first name, or else its first unknown word. */
    private Phrase subject() {
        Phrase subject = Phrase.END;
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            boolean qualifier = phrase.names(Definition.Kind.FACTION) && !phrase.namesTroops();
            if (phrase.is(Sort.NAME) && !qualifier) {
                return subject.is(Sort.END)
                                || (headsUnit(phrase) && !phrase.namesGear())
                                || (subject.is(Sort.UNKNOWN)
                                        && phrase.namesGear()
                                        && !isCounted()
                                        && subject.wordCount() == 1
                                        && phrases.get(at - 1).equals(subject))
                        ? phrase
                        : subject;
            }
            if (subject.is(Sort.END) && phrase.is(Sort.UNKNOWN, Sort.QUOTED, Sort.SQUAD, Sort.SQUADS)) {
                subject = phrase;
            } else if (phrase.is(Sort.WITH, Sort.HAS)
                    || (phrase.is(Sort.COMMA) && subject.is(Sort.UNKNOWN) && !subject.isCapitalised())) {
                return subject;
            }
        }
        return subject;
    }

    private Phrase first() {
        return phrases.stream()
                .filter(one -> !one.sort().isMark() && !one.is(Sort.LEAD_IN, Sort.AND))
                .findFirst()
                .orElse(Phrase.END);
    }

    private List<Phrase> phrasesOf(Line other) {
        return Phrases.of(other, Tokens.of(other), context.lexicon, context.faction, List.of());
    }

    boolean headsUnit(Phrase phrase) {
        return context.headsUnit(phrase);
    }

    boolean has(Sort sort) {
        return phrases.stream().anyMatch(one -> one.is(sort));
    }
}
