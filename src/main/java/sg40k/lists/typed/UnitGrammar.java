package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;

/**
 * The third layer of the grammar: reads one line's phrases into entries, one phrase at a time. Joining words and
 * marks move the {@link Focus}; names go to {@link NameGrammar}, kit to {@link KitGrammar} and numbers to
 * {@link Numbers}.
 */
final class UnitGrammar {
    private final Focus focus;
    private final Reading reading;
    private final Numbers numbers;
    private final NameGrammar names;

    /** @param entry the owner itself, or one of its inner entries */
    UnitGrammar(Context context, Reading reading, Entry owner, Entry entry) {
        this.reading = reading;
        focus = new Focus(context, reading, owner, entry);
        numbers = focus.numbers;
        names = new NameGrammar(focus);
    }

    /** Starts with these figures as the subject, as on a group line or under one. */
    UnitGrammar about(Who figures) {
        focus.about(figures);
        return this;
    }

    Line line() {
        return reading.line;
    }

    /** Reads the line, and gives the entries that it spoke of. */
    List<Entry> read() {
        while (reading.hasNext()) {
            step(reading.next());
        }
        numbers.dropPending(focus.entry);
        return List.copyOf(focus.touched);
    }

    private void step(Phrase phrase) {
        if (phrase.sort().isCount()) {
            count(phrase);
        } else if (phrase.sort().isMark() || phrase.is(Sort.AND)) {
            mark(phrase);
        } else if (phrase.is(Sort.LEADER) && focus.who.isEmpty() && focus.entry.hasTroops()) {
            leader(phrase);
        } else if (!focus.kit.take(phrase)) {
            other(phrase);
        }
    }

    private void other(Phrase phrase) {
        switch (phrase.sort()) {
            case NAME -> names.name(phrase);
            case QUOTED, UNKNOWN -> names.words(phrase);
            case POINTS, PRICE ->
                numbers.points(phrase, payer(), focus.naming || (focus.who.isEmpty() && !focus.kit.hasKit()));
            case WITH, HAS, INCLUDING, LED_BY, IN, ON, AS -> join(phrase);
            case ALL -> all(phrase);
            case REST -> focus.mentionSome(Who.Link.REST, OptionalInt.empty());
            case SQUAD, SQUADS -> squad(phrase);
            case CREW -> crew();
            case DITTO -> ditto(phrase);
            case ARMY_LEADER, SNIPER, OFF_TABLE, COMPANY_LEVEL -> order(phrase);
            default -> {}
        }
    }

    private void count(Phrase count) {
        Entry entry = focus.entry;
        Phrase before = reading.peek(-2);
        Phrase next = reading.peekPast(Sort.FILLER);
        boolean backwards = (count.is(Sort.TIMES_AFTER) || (reading.tabAfter(-1) && !before.namesGear()))
                && before.is(Sort.NAME, Sort.CLOSE, Sort.SQUAD, Sort.QUOTED);
        boolean ofFigures = entry.hasTroops() && (entry.isSized() || !focus.naming) && !backwards;
        if (ofFigures
                && count.is(Sort.MEN)
                && focus.who
                        .filter(who -> !who.counted && entry.isOrdinary(who.member) && who.outfit.wanted.isEmpty())
                        .isPresent()) {
            // "Warriors - 10 models" is ten, and not ten more.
            numbers.trailing(count.as(Sort.TIMES_AFTER), entry, focus.kit, focus.who, false);
            focus.speakOfAll();
        } else if (ofFigures && countsRankAndFile(count, next)) {
            reading.take(Sort.REST);
            numbers.hold(count);
            entry.ordinary().ifPresent(focus::mention);
        } else if (ofFigures && introducesKit(count, next) && !countsKit(count)) {
            focus.mentionSome(Who.Link.SOME, OptionalInt.of(count.count()));
        } else if (backwards || !numbers.holdForNext(count, entry, focus.naming)) {
            numbers.trailing(count, payer(), focus.kit, focus.who, focus.naming || !focus.kit.hasKit());
        }
    }

    /** "Sergeant + 9", and "9 men" outside brackets. */
    private boolean countsRankAndFile(Phrase count, Phrase next) {
        if (count.is(Sort.MEN)) {
            return !focus.entry.isSized()
                    && (!focus.isInBrackets() || !focus.entry.parts.isEmpty())
                    && !next.is(Sort.SQUAD, Sort.SQUADS, Sort.NAME);
        }
        return count.is(Sort.COUNT)
                && count.count() < Headings.MOST_FIGURES
                && reading.peek(-2).is(Sort.PLUS, Sort.AND)
                && !reading.peek(-3).namesGear()
                && (next.sort().isMark() || next.is(Sort.END, Sort.WITH, Sort.REST, Sort.POINTS));
    }

    /** "Two with flamers", "3 x (storm bolter, power fist)". */
    private boolean introducesKit(Phrase count, Phrase next) {
        return next.is(Sort.WITH, Sort.HAS)
                || (next.is(Sort.NO) && focus.entry.isSized())
                || (count.is(Sort.TIMES)
                        && reading.peek(0).is(Sort.OPEN)
                        && reading.peek(1).namesGear());
    }

    /** "Launcher x2 with targeters". */
    private boolean countsKit(Phrase count) {
        return count.is(Sort.TIMES_AFTER) && reading.peek(-2).namesGear();
    }

    private void mark(Phrase mark) {
        boolean afterName = reading.peek(-2).is(Sort.NAME) && !reading.peek(-2).namesGear();
        boolean inWeapon = focus.kit.isInsideWeapon();
        focus.kit.mark(mark);
        if (mark.is(Sort.PLUS) && !focus.kit.hasKit()) {
            focus.member(reading.peekPast(Sort.ONE, Sort.COUNT)).ifPresent(focus.entry::makeRoomFor);
        }
        if (mark.is(Sort.OPEN)) {
            focus.openBracket();
        } else if (mark.is(Sort.CLOSE)) {
            focus.closeBracket(!inWeapon);
        } else if (focus.who.filter(who -> endsSubject(mark, who, afterName)).isPresent()) {
            focus.speakOfAll();
        }
        focus.entry.slashes += mark.is(Sort.SLASH) ? 1 : 0;
        focus.naming &= !focus.entry.hasTroops() || (mark.is(Sort.STOP) && afterName);
        boolean carriesOn = (focus.linkIs(Sort.INCLUDING) && mark.is(Sort.AND, Sort.COLON))
                || (focus.linkIs(Sort.IN, Sort.ON, Sort.WITH) && mark.is(Sort.COLON));
        focus.link = carriesOn ? focus.link : mark.sort();
    }

    /** A sentence's end does, and so does a comma straight after the figures' name: "10 Marines, flamer". */
    private boolean endsSubject(Phrase mark, Who who, boolean afterName) {
        if (who.link == Who.Link.LISTED) {
            return false;
        }
        return mark.is(Sort.STOP)
                ? !afterName || mark.typed().equals(";")
                : mark.is(Sort.COMMA)
                        && afterName
                        && who.count > 1
                        && (who.link == Who.Link.HEADING || !reading.peek(0).is(Sort.POINTS));
    }

    private void join(Phrase joint) {
        focus.who
                .filter(who -> joint.is(Sort.HAS) && who.link == Who.Link.MENTIONED)
                .ifPresent(who -> who.link = Who.Link.INCLUDED);
        focus.naming &= !focus.entry.hasTroops();
        focus.link = joint.sort();
    }

    /** "Leader with power sword", in a unit that may have no sergeant of its own. */
    private void leader(Phrase word) {
        Entry entry = focus.entry;
        if (!entry.isCharacter() && !entry.isVehicle()) {
            Optional<Member> own = entry.known.flatMap(UnitEntry::leader);
            own.ifPresentOrElse(focus::mention, () -> focus.mentionSome(Who.Link.SOME, OptionalInt.of(1)));
            focus.kit.take(word);
        }
    }

    /** Of several squads, "each with a flamer" is one flamer to a squad. */
    private void all(Phrase word) {
        boolean ofCopies = focus.entry.copies > 1 && !word.typed().equalsIgnoreCase("all");
        focus.entry.saysEach |= ofCopies;
        if (reading.peek(0).is(Sort.END, Sort.COMMA, Sort.STOP, Sort.CLOSE) && focus.kit.hasKit()) {
            if (!ofCopies) {
                focus.kit.take(word.as(Sort.FOR_ALL));
            }
        } else if (focus.who
                .filter(who -> who.count > 1 && (who.link == Who.Link.LISTED || who.outfit.wanted.isEmpty()))
                .isEmpty()) {
            focus.speakOfAll();
            focus.naming &= !focus.entry.hasTroops();
            if (!ofCopies) {
                focus.kit.giveToAll();
            }
        }
    }

    private void ditto(Phrase words) {
        Entry entry = focus.entry;
        Context context = focus.context;
        String typed = Context.quoted(words.typed());
        entry.notices.add(
                entry.repeatAbove()
                        ? context.info(
                                reading.line,
                                typed + " was read as the figures and kit of the " + entry.name()
                                        + " above, with no transport or points")
                        : context.warning(
                                reading.line,
                                typed + " follows no unit of the same kind, so it does nothing; name the kit"));
        focus.speakOfAll();
        focus.naming = false;
    }

    /** A vehicle's crew is the codex's; a gun's is the unit. */
    private void crew() {
        OptionalInt count = numbers.take();
        if (count.isPresent() && focus.entry.ordinary().flatMap(Member::vehicle).isEmpty()) {
            focus.entry.size =
                    OptionalInt.of(focus.context.checked(reading.line, focus.entry.name(), count.getAsInt()));
        }
    }

    private void squad(Phrase word) {
        // "Warriors: 2 units of 5" goes on naming the entry.
        focus.naming |= word.is(Sort.SQUADS)
                && numbers.isHoldingSeveral()
                && focus.entry.copies == 1
                && !focus.entry.isSized()
                && !focus.kit.hasKit();
        if (focus.naming) {
            names.squad(word);
        } else if (numbers.isHolding() && reading.peek(0).is(Sort.WITH)) {
            focus.mentionSome(Who.Link.SOME, numbers.take());
        } else if (!reading.peek(-2).is(Sort.NAME)) {
            focus.speakOfAll();
        }
    }

    /** Only a character is made a sniper by the word; among a squad's kit it is short for the rifle. */
    private void order(Phrase phrase) {
        boolean squad = focus.entry.known.filter(unit -> unit.most() > 1).isPresent();
        if (phrase.is(Sort.SNIPER) && squad && (numbers.isHolding() || focus.linkIs(Sort.WITH, Sort.HAS))) {
            names.name(focus.context.named(phrase, "sniper rifle"));
        } else {
            focus.entry.orders.add(Order.inline(Order.Kind.valueOf(phrase.sort().name()), reading.line, phrase));
        }
    }

    /** A cost after "10 Marines in a Rhino" is for both. */
    private Entry payer() {
        Entry owner = focus.owner;
        boolean forBoth = focus.entry.perCopy && owner.heading.equals(reading.line) && !owner.cost.isStated();
        return forBoth && reading.isSpent() ? owner : focus.entry;
    }
}
