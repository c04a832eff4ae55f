package sg40k.lists.typed;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.explain.Refusal;
import sg40k.lists.Limits;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Kit;

/**
 * The third layer of the grammar: reads one line's phrases into entries. It keeps track of which entry and which of
 * its figures are being spoken of; {@link KitGrammar} reads what they carry, and {@link Numbers} what numbers mean.
 */
final class UnitGrammar {
    private final Context context;
    private final Reading reading;
    private final Line line;
    private final Headings headings;
    private final Numbers numbers;
    private final Entry owner;
    private final Set<Entry> touched = new LinkedHashSet<>();

    /** What was being spoken of when each open bracket opened. */
    private final Deque<Subject> outside = new ArrayDeque<>();

    private Entry entry;
    private @Nullable Who who;
    private KitGrammar kit;
    private Faction faction;

    /** The last word or mark that joined two things. */
    private Sort link = Sort.END;

    /** Whether the entry's name is still being read, so that other words are its title. */
    private boolean naming;

    private record Subject(Entry entry, @Nullable Who who) {}

    /** @param entry the owner itself, or one of its inner entries */
    UnitGrammar(Context context, Reading reading, Entry owner, Entry entry) {
        this.context = context;
        this.reading = reading;
        this.owner = owner;
        this.entry = entry;
        line = reading.line;
        headings = new Headings(context, line);
        numbers = new Numbers(context, reading, headings);
        kit = new KitGrammar(context, reading, entry, entry.shared);
        faction = context.faction;
        naming = entry.heading.equals(line)
                || (!entry.hasTroops() && reading.peek(0).sort().isCount());
        touched.add(entry);
    }

    /** Starts with these figures as the subject, as on a group line or under one. */
    UnitGrammar about(Who figures) {
        speakOf(entry, figures);
        naming = false;
        return this;
    }

    Line line() {
        return line;
    }

    /** Reads the line, and gives the entries that it spoke of. */
    List<Entry> read() {
        while (reading.hasNext()) {
            step(reading.next());
        }
        numbers.dropPending(entry);
        return List.copyOf(touched);
    }

    private void step(Phrase phrase) {
        if (phrase.sort().isCount()) {
            count(phrase);
        } else if (phrase.sort().isMark() || phrase.is(Sort.AND)) {
            mark(phrase);
        } else if (phrase.is(Sort.LEADER) && who == null && reading.peek(0).is(Sort.WITH, Sort.HAS, Sort.COLON)) {
            entry.known.flatMap(UnitEntry::leader).or(entry::ordinary).ifPresent(this::mention);
            kit.take(phrase);
        } else if (!kit.take(phrase)) {
            other(phrase);
        }
    }

    private void other(Phrase phrase) {
        switch (phrase.sort()) {
            case NAME -> name(phrase);
            case QUOTED, UNKNOWN -> words(phrase);
            case POINTS, PRICE -> numbers.points(phrase, payer(), naming || (who == null && !kit.hasKit()));
            case WITH, HAS, INCLUDING, LED_BY, IN, ON, AS -> join(phrase);
            case ALL -> all();
            case REST -> some(Who.Link.REST, OptionalInt.empty());
            case SQUAD, SQUADS -> squad(phrase);
            case CREW -> crew();
            case ARMY_LEADER, SNIPER, OFF_TABLE, COMPANY_LEVEL ->
                entry.orders.add(Order.inline(Order.Kind.valueOf(phrase.sort().name()), line, phrase));
            default -> {}
        }
    }

    private void count(Phrase count) {
        Phrase next = reading.peekPast(Sort.FILLER);
        boolean backwards =
                count.is(Sort.TIMES_AFTER) && reading.peek(-2).is(Sort.NAME, Sort.CLOSE, Sort.SQUAD, Sort.QUOTED);
        boolean among = entry.hasTroops()
                && !(naming && !entry.isSized())
                && !backwards
                && !reading.peek(-2).namesGear();
        boolean men = count.is(Sort.MEN)
                && among
                && (entry.isSized() || outside.isEmpty())
                && !next.is(Sort.SQUAD, Sort.SQUADS, Sort.NAME);
        boolean others = among
                && count.is(Sort.COUNT)
                && count.count() < Headings.MOST_FIGURES
                && reading.peek(-2).is(Sort.PLUS, Sort.AND)
                && (next.sort().isMark() || next.is(Sort.END, Sort.WITH, Sort.REST, Sort.POINTS));
        if (others || (men && !entry.isSized())) {
            reading.take(Sort.REST);
            numbers.hold(count);
            entry.ordinary().ifPresent(this::mention);
        } else if (among && introducesKit(next) && (!count.is(Sort.TIMES_AFTER) || link != Sort.END)) {
            some(Who.Link.SOME, OptionalInt.of(context.checked(line, entry.name(), count.count())));
        } else if (backwards || !numbers.holdForNext(count, entry, naming)) {
            numbers.trailing(count, payer(), kit, Optional.ofNullable(who), naming || !kit.hasKit());
        }
    }

    private boolean introducesKit(Phrase next) {
        return next.is(Sort.WITH, Sort.HAS) || (next.is(Sort.NO) && entry.isSized());
    }

    private void mark(Phrase mark) {
        boolean afterName = reading.peek(-2).is(Sort.NAME) && !reading.peek(-2).namesGear();
        boolean inWeapon = kit.isInsideWeapon();
        kit.mark(mark);
        if (mark.is(Sort.OPEN)) {
            outside.push(new Subject(entry, who));
        } else if (mark.is(Sort.CLOSE) && !outside.isEmpty()) {
            Subject before = outside.pop();
            if (!inWeapon) {
                speakOf(before.entry(), before.who());
            }
        } else if (endsSubject(mark, afterName)) {
            speakOf(entry, null);
        }
        entry.slashes += mark.is(Sort.SLASH) ? 1 : 0;
        naming &= !entry.hasTroops() || (mark.is(Sort.STOP) && afterName);
        link = link == Sort.INCLUDING && mark.is(Sort.AND, Sort.COLON) ? link : mark.sort();
    }

    /** A sentence's end does, and so does a comma straight after the figures' name: "10 Marines, flamer". */
    private boolean endsSubject(Phrase mark, boolean afterName) {
        if (who == null || who.link == Who.Link.LISTED) {
            return false;
        }
        return mark.is(Sort.STOP)
                ? !afterName || mark.typed().equals(";")
                : mark.is(Sort.COMMA) && afterName && who.count > 1;
    }

    private void join(Phrase joint) {
        if (joint.is(Sort.HAS) && who != null && who.link == Who.Link.MENTIONED) {
            who.link = Who.Link.INCLUDED;
        }
        naming &= !entry.hasTroops();
        link = joint.sort();
    }

    private void all() {
        if (reading.peek(0).is(Sort.END, Sort.COMMA, Sort.STOP, Sort.CLOSE) && kit.hasKit()) {
            kit.take(reading.peek(-1).as(Sort.FOR_ALL));
        } else if (who == null || who.count == 1 || who.link != Who.Link.LISTED) {
            boolean ofThese = who != null && who.count > 1 && who.outfit.wanted.isEmpty();
            if (!ofThese) {
                who = null;
                kit.giveToAll();
            }
            naming = false;
        }
    }

    private void some(Who.Link how, OptionalInt count) {
        entry.ordinary().ifPresent(member -> add(new Who(member, count, how, line)));
    }

    private void crew() {
        if (entry.isVehicle() || !numbers.isHolding()) {
            numbers.take();
        } else {
            entry.size = OptionalInt.of(
                    context.checked(line, entry.name(), numbers.take().orElse(1)));
        }
    }

    /** "Squad" alone names the faction's ordinary squad, unless a name follows. */
    private void squad(Phrase word) {
        if (naming) {
            entry.collective = true;
            if (!entry.hasTroops() && entry.title.isEmpty() && reading.peek(0).is(Sort.UNKNOWN, Sort.COUNT)) {
                entry.addTitle(word.typed());
            }
            List<Phrase> counts = numbers.takeAll();
            if (!counts.isEmpty()) {
                headings.count(entry, counts, word);
            }
            boolean named = reading.rest().stream().anyMatch(this::headsUnit);
            if (!entry.hasTroops() && !named && entry.stranger.isEmpty()) {
                entry.known = headings.lineSquad(faction);
                entry.guessed = true;
            }
        } else if (numbers.isHolding() && reading.peek(0).is(Sort.WITH)) {
            some(Who.Link.SOME, numbers.take());
        } else if (!reading.peek(-2).is(Sort.NAME)) {
            speakOf(entry, null);
        }
    }

    private void words(Phrase words) {
        boolean quoted = words.is(Sort.QUOTED);
        Phrase before = reading.peek(-2);
        boolean afterRank = before.namesTroops()
                || (who != null && !kit.hasKit() && before.is(Sort.NAME))
                || (before.is(Sort.STOP)
                        && reading.peek(-3).is(Sort.NAME)
                        && !reading.peek(-3).namesGear());
        entry.quotedTitle = quoted && naming ? Optional.of(words.typed()) : entry.quotedTitle;
        boolean ownName = quoted || words.isCapitalised();
        if (link == Sort.ON && quoted && kit.ride(words)) {
            link = Sort.WITH;
        } else if (naming && !entry.hasTroops() && link != Sort.WITH) {
            entry.stranger = quoted ? entry.stranger : entry.stranger.or(() -> Optional.of(words));
            entry.addTitle(words.typed());
        } else if (ownName
                && (naming
                        || link == Sort.AS
                        || (afterRank && who == null)
                        || (quoted
                                && who == null
                                && !kit.hasKit()
                                && entry.heading.equals(line)
                                && link != Sort.WITH))) {
            entry.addTitle(words.typed());
        } else if (ownName && afterRank) {
            entry.notices.add(context.info(line, Context.quoted(words.typed()) + " was taken as a figure's own name"));
        } else if (!quoted
                && reading.peek(0).namesTroops()
                && headsUnit(reading.peek(0))
                && member(reading.peek(0)).isEmpty()) {
            begin();
            entry.addTitle(words.typed());
        } else {
            gear(words);
        }
    }

    private void name(Phrase name) {
        if (qualifies(name)) {
            faction = context.codex
                    .faction(name.name())
                    .filter(other -> other.race() != faction.race())
                    .orElse(faction);
            return;
        }
        boolean ridden =
                link == Sort.ON || ((link == Sort.WITH || link == Sort.COMMA || link == Sort.END) && isMount(name));
        if (ridden && entry.hasTroops() && !entry.isVehicle() && !naming && kit.ride(name)) {
            numbers.take();
            link = Sort.WITH;
            return;
        }
        Optional<Member> member = member(name);
        if (isGear(name, member)) {
            gear(name);
        } else if (link == Sort.AS && headsUnit(name)) {
            entry.addTitle(entry.stranger.isEmpty() ? entry.name() : "");
            rename(name);
        } else if (!entry.hasTroops()
                || (entry.guessed
                        && member.isEmpty()
                        && entry.parts.isEmpty()
                        && !entry.isVehicle()
                        && link != Sort.IN
                        && !name.names(Definition.Kind.VEHICLE))) {
            head(name);
        } else if (naming && link == Sort.END && !numbers.isHolding()) {
            extendName(name, member);
        } else if (member.isPresent() && !repeatsUnit(name, member.get())) {
            context.correction(line, name, member.get().name()).ifPresent(entry.notices::add);
            mention(member.get());
        } else {
            outsider(name);
        }
    }

    /** "Chaos Dreadnought": a faction's name before a unit's says whose it is. */
    private boolean qualifies(Phrase name) {
        return name.names(Definition.Kind.FACTION)
                && (!name.namesTroops()
                        ? member(name).isEmpty() && !name.namesGear()
                        : naming
                                && !entry.hasTroops()
                                && reading.peek(0).namesTroops()
                                && !reading.peek(0).namesGear());
    }

    private boolean isMount(Phrase name) {
        return !name.namesGear()
                && member(name).isEmpty()
                && !numbers.isHoldingSeveral()
                && (context.codex.role(name.name(), faction) == sg40k.codex.Entry.Role.MOUNT
                        || (entry.isCharacter()
                                && context.codex
                                        .vehicle(name.name(), faction)
                                        .filter(KitGrammar::isBike)
                                        .isPresent()
                                && !name.isPlural()));
    }

    /** A name of both kinds is kit, unless it heads the entry or a member goes by that very name. */
    private boolean isGear(Phrase name, Optional<Member> member) {
        if (!name.namesGear()) {
            return false;
        }
        if (!entry.hasTroops()) {
            return !headsUnit(name);
        }
        return member.filter(one -> Names.same(one.name(), name.name())).isEmpty();
    }

    /** Whether it names a unit, and not kit that some other army has a unit named after. */
    private boolean headsUnit(Phrase name) {
        return headsUnit(name, context);
    }

    static boolean headsUnit(Phrase name, Context context) {
        return name.namesTroops()
                && (!name.namesGear()
                        || context.codex
                                .unit(name.name(), context.faction)
                                .filter(unit -> unit.faction().equals(context.faction))
                                .isPresent());
    }

    private Optional<Member> member(Phrase name) {
        return entry.known.flatMap(unit -> context.lexicon.member(unit, name.name()));
    }

    private void gear(Phrase name) {
        boolean counted = numbers.isHoldingSeveral();
        if (!entry.hasTroops() && counted && naming && entry.stranger.isPresent()) {
            numbers.take();
        }
        if (who != null
                && who.link != Who.Link.LISTED
                && link != Sort.WITH
                && link != Sort.HAS
                && isForSquad(name, who, counted)) {
            speakOf(entry, null);
        }
        numbers.take().ifPresent(kit::count);
        if (name.kinds().contains(Definition.Kind.WARGEAR)) {
            kit.gear(name);
        } else {
            kit.unknown(name);
        }
        naming &= !entry.hasTroops();
        link = link == Sort.INCLUDING ? link : Sort.NAME;
    }

    /** After "Sergeant with chainsword," a flamer or a pair of plasma guns is the squad's. */
    private boolean isForSquad(Phrase name, Who subject, boolean counted) {
        boolean squad = entry.known.filter(unit -> unit.most() > 1).isPresent()
                && subject.member.figure().isPresent();
        if (!squad || kit.isInsideWeapon() || (subject.outfit.wanted.isEmpty() && link != Sort.COMMA)) {
            return false;
        }
        boolean big = context.codex.kit(name.name(), faction).stream().anyMatch(Gear::isSpecialOrHeavy);
        boolean bracketed = !outside.isEmpty() && subject.equals(outside.peek().who());
        return !bracketed && (big || (counted && subject.count == 1 && link == Sort.COMMA));
    }

    private void head(Phrase name) {
        if (name.names(Definition.Kind.LATER) && !name.namesTroops()) {
            entry.stranger = Optional.of(name);
            entry.later.add(name.typed());
            return;
        }
        Optional<UnitEntry> led = ledUnit(name);
        if (led.isPresent()) {
            entry.known = led;
            member(name).ifPresent(this::mention);
            return;
        }
        if (!name.namesTroops() || !headings.name(entry, name, faction)) {
            words(name.as(Sort.UNKNOWN));
            return;
        }
        entry.guessed = false;
        if (!entry.heading.equals(line)) {
            entry.adopt(line);
        }
        headings.count(entry, numbers.takeAll(), name);
        naming = true;
        link = Sort.END;
    }

    /** In "Sergeant and 9 Guardsmen", it is the later name that tells the unit. */
    private Optional<UnitEntry> ledUnit(Phrase leader) {
        List<Phrase> rest = reading.rest();
        for (int at = 1; at < rest.size() && !numbers.isHoldingSeveral(); at++) {
            if (headsUnit(rest.get(at))) {
                return context.codex
                        .unit(rest.get(at).name(), faction)
                        .filter(unit -> unit.most() > 1 && !leader.endsIn(Sort.SQUAD) && !leader.isPlural())
                        .filter(unit -> context.lexicon
                                .member(unit, leader.name())
                                .filter(Member::leader)
                                .isPresent());
            }
        }
        return Optional.empty();
    }

    /** Two names together: "Librarian Epistolary" is one of the first, and "Terminator Chaplain" one of the second. */
    private void extendName(Phrase name, Optional<Member> member) {
        Phrase first = reading.peek(-2);
        if (member.isPresent()
                && !(member.get().leader() && headsUnit(name) && !member.get().character() && entry.isSized())) {
            entry.collective |= name.endsIn(Sort.SQUAD);
            if (!entry.isOrdinary(member.get())) {
                mention(member.get());
            }
        } else if (headsUnit(name)
                && first.namesTroops()
                && !(entry.isCharacter() && name.names(Definition.Kind.VEHICLE) && isMount(name))) {
            List<Kit> armour = context.codex.kit(first.name() + " armour", faction);
            armour.forEach(suit -> entry.shared.wanted.add(new Wanted(suit, OptionalInt.empty(), false, 0)));
            rename(name);
            entry.notices.add(context.info(
                    line,
                    Context.quoted(line.words(first.start(), name.end())) + " was read as " + entry.name()
                            + (armour.isEmpty()
                                    ? ""
                                    : " in " + armour.get(0).item().name())));
        } else {
            outsider(name);
        }
    }

    private void rename(Phrase name) {
        Optional<Who> counted =
                entry.parts.stream().filter(part -> part.counted).findFirst();
        entry.parts.clear();
        entry.known = Optional.empty();
        entry.title = entry.title.map(String::strip).filter(title -> !title.isEmpty());
        headings.name(entry, name, faction);
        counted.ifPresent(part -> headings.number(entry, part.count, false));
    }

    /** "10 Boyz, 10 Boyz" is two mobs. */
    private boolean repeatsUnit(Phrase name, Member member) {
        boolean whole = name.endsIn(Sort.SQUAD) || name.endsIn(Sort.SQUADS);
        boolean again = entry.isSized()
                && entry.heading.equals(line)
                && outside.isEmpty()
                && name.isPlural()
                && (link == Sort.COMMA || link == Sort.STOP || link == Sort.AND)
                && entry.parts.stream().anyMatch(part -> part.link == Who.Link.HEADING)
                && numbers.held()
                        >= Math.max(5, entry.known.map(UnitEntry::least).orElse(1));
        return name.names(Definition.Kind.UNIT)
                && entry.isOrdinary(member)
                && (again || (whole && !entry.parts.isEmpty()) || (whole && link == Sort.COMMA));
    }

    /** Someone who is no member: a character who leads the squad, a second unit, or its transport. */
    private void outsider(Phrase name) {
        if (name.names(Definition.Kind.SWITCH) || (name.names(Definition.Kind.FACTION) && !name.namesTroops())) {
            return;
        }
        if (!name.namesTroops() && !name.names(Definition.Kind.LATER)) {
            gear(name);
            return;
        }
        Optional<UnitEntry> unit = context.codex.unit(name.name(), faction);
        Optional<Member> figure = unit.flatMap(one -> context.lexicon.member(one, name.name()))
                .or(() -> context.codex.figure(name.name(), faction).map(Who::member))
                .filter(one -> one.vehicle().isEmpty());
        boolean leads =
                Set.of(Sort.LED_BY, Sort.INCLUDING, Sort.WITH, Sort.PLUS).contains(link)
                        && figure.filter(Member::character).isPresent()
                        && !entry.isCharacter();
        if (figure.isPresent() && !entry.isVehicle() && (leads || unit.isEmpty())) {
            context.correction(line, name, figure.get().name()).ifPresent(entry.notices::add);
            mention(figure.get().figure().map(Who::member).orElseThrow());
            return;
        }
        boolean carried = link == Sort.IN
                || link == Sort.WITH
                || link == Sort.PLUS
                || !owner.heading.equals(line)
                || !outside.isEmpty();
        begin();
        entry.perCopy = carried && name.names(Definition.Kind.VEHICLE) && !numbers.isHoldingSeveral();
        head(name);
    }

    private void begin() {
        Entry another = new Entry(line, context.faction);
        owner.inner.add(another);
        if (owner.inner.size() > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNITS);
        }
        speakOf(another, null);
        naming = true;
    }

    private void mention(Member member) {
        OptionalInt count = numbers.take();
        count.ifPresent(number -> context.checked(line, entry.name(), number));
        Optional<Who> again = entry.parts.stream()
                .filter(part -> part.member.equals(member)
                        && member.most() == 1
                        && count.orElse(1) == 1
                        && !part.link.isAnonymous())
                .findFirst();
        if (again.isPresent()) {
            speakOf(entry, again.get());
        } else {
            Who.Link how = switch (link) {
                case AND, PLUS, LED_BY -> Who.Link.JOINED;
                case INCLUDING -> Who.Link.INCLUDED;
                default -> Who.Link.MENTIONED;
            };
            add(new Who(member, count, how, line));
        }
        link = Sort.NAME;
    }

    private void add(Who part) {
        entry.parts.add(part);
        context.checked(line, entry.name(), entry.parts.size());
        speakOf(entry, part);
        naming = false;
    }

    /** A cost after "10 Marines in a Rhino" is for both. */
    private Entry payer() {
        return entry.perCopy && owner.heading.equals(line) && !owner.cost.isStated() && reading.isSpent()
                ? owner
                : entry;
    }

    private void speakOf(Entry subject, @Nullable Who figures) {
        Outfit outfit = figures == null ? subject.shared : figures.outfit;
        if (!subject.equals(entry)) {
            kit = new KitGrammar(context, reading, subject, outfit);
            naming = false;
        } else if (!outfit.equals(kit.outfit())) {
            kit.giveTo(outfit);
        }
        entry = subject;
        who = figures;
        touched.add(subject);
    }
}
