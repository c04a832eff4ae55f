package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.wh40k.Kit;

/** Decides what each number on a line is: a count of what follows, a count of what went before, a label or points. */
final class Numbers {
    /** A bare number up to this, after a piece of kit, counts it. */
    private static final int MOST_KIT = 4;

    private final Context context;
    private final Reading reading;
    private final Headings headings;
    private final List<Phrase> held = new ArrayList<>();

    Numbers(Context context, Reading reading, Headings headings) {
        this.context = context;
        this.reading = reading;
        this.headings = headings;
    }

    void hold(Phrase count) {
        held.add(count);
    }

    /** Holds a number for the name that follows it, and says whether there is one. */
    boolean holdForNext(Phrase count, Entry entry, boolean naming) {
        Phrase next = reading.peekPast(Sort.FILLER, Sort.TWIN, Sort.TURRET, Sort.HULL, Sort.PINTLE, Sort.ARM);
        boolean unnamed = naming && !entry.hasTroops();
        boolean label = count.is(Sort.COUNT) && reading.peek(-2).is(Sort.SQUAD, Sort.UNKNOWN) && !next.is(Sort.NAME);
        boolean forward = next.is(
                        Sort.NAME,
                        Sort.UNKNOWN,
                        Sort.QUOTED,
                        Sort.SQUAD,
                        Sort.SQUADS,
                        Sort.CREW,
                        Sort.PAIR,
                        Sort.SPONSON,
                        Sort.LEADER,
                        Sort.LEVEL,
                        Sort.SNIPER)
                || (unnamed && !label && (next.sort().isCount() || next.is(Sort.COLON, Sort.DASH)));
        if (forward && count.is(Sort.MEN) && naming && entry.hasTroops()) {
            return false;
        }
        if (forward && !(count.is(Sort.ONE) && !held.isEmpty())) {
            held.add(count);
        }
        return forward || count.is(Sort.ONE);
    }

    boolean isHolding() {
        return !held.isEmpty();
    }

    boolean isHoldingSeveral() {
        return held() > 1;
    }

    int held() {
        return held.isEmpty() ? 0 : held.get(held.size() - 1).count();
    }

    OptionalInt take() {
        List<Phrase> all = takeAll();
        return all.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(all.get(all.size() - 1).count());
    }

    List<Phrase> takeAll() {
        List<Phrase> all = List.copyOf(held);
        held.clear();
        return all;
    }

    /** A count that found no name still sizes an entry that the next line may name. */
    void dropPending(Entry entry) {
        take().ifPresent(count -> {
            if (!entry.isSized() && !entry.hasTroops()) {
                entry.size = OptionalInt.of(Math.min(count, Limits.FIGURES));
            }
        });
    }

    /** @param ofUnit whether it follows the unit's name rather than its kit */
    void trailing(Phrase count, Entry entry, KitGrammar kit, Optional<Who> who, boolean ofUnit) {
        int number = count.count();
        boolean times = count.is(Sort.TIMES, Sort.TIMES_AFTER);
        Optional<Who> uncounted = who.filter(one -> !one.counted && one.outfit.wanted.isEmpty());
        if (count.is(Sort.TIMES) && reading.peek(0).is(Sort.COUNT, Sort.POINTS, Sort.PRICE, Sort.MEN)) {
            product(count, reading.next(), entry, ofUnit);
        } else if (count.is(Sort.MEN)) {
            entry.size = OptionalInt.of(context.checked(reading.line, entry.name(), number));
        } else if (uncounted.isPresent()
                && (times || number < uncounted.get().member.most() + 2)) {
            uncounted.get().count = context.checked(reading.line, entry.name(), number);
            uncounted.get().counted = true;
        } else if (times && ofUnit) {
            if (reading.peek(-2).is(Sort.CLOSE, Sort.POINTS)) {
                entry.cost.headingWasPrice();
            }
            headings.number(entry, number, false);
        } else if (times) {
            timesKit(count, entry, kit);
        } else if (ofUnit && who.isEmpty()) {
            afterName(count, entry);
        } else if (number > MOST_KIT || entry.isCharacter() || !kit.countLast(number)) {
            points(count, entry, false);
        }
    }

    void points(Phrase points, Entry entry, boolean ofUnit) {
        Phrase before = reading.peek(-2).is(Sort.OPEN) ? reading.peek(-3) : reading.peek(-2);
        boolean onHeading = entry.heading.equals(reading.line) || entry.level.equals(reading.line);
        boolean onlyThing = !onHeading && ofUnit;
        if (points.is(Sort.PRICE)
                && ofUnit
                && entry.copies > 1
                && Character.isDigit(points.typed().charAt(0))
                && points.wordCount() == 2
                && Headings.couldBeSize(entry, points.count())) {
            headings.number(entry, points.count(), true);
        } else if (points.is(Sort.PRICE)) {
            if (ofUnit || (entry.copies > 1 && reading.isSpent())) {
                entry.cost.price(points.number());
            } else if (!isSumFollowing()) {
                entry.cost.ofItem(points.number(), true);
            }
        } else if (before.is(Sort.TOTAL) || reading.peek(-3).is(Sort.TOTAL) || onlyThing) {
            entry.cost.ofAll(points.number());
        } else if (ofUnit) {
            entry.cost.ofHeading(points.number());
        } else if (onHeading && reading.isSpent() && !before.is(Sort.PLUS)) {
            entry.cost.closing(points.number());
        } else {
            entry.cost.ofItem(points.number(), before.is(Sort.PLUS));
        }
    }

    /** "@ 3 = 30": the price is only the working. */
    private boolean isSumFollowing() {
        return reading.peekPast(Sort.CLOSE, Sort.OPEN, Sort.COLON, Sort.DASH).is(Sort.POINTS, Sort.COUNT);
    }

    /** "8 x 11 pts" is a size and a price, and "2 x 10" so many squads of that size. */
    private void product(Phrase times, Phrase second, Entry entry, boolean ofUnit) {
        if (!ofUnit) {
            if (!isSumFollowing()) {
                entry.cost.ofItem(times.number().multiply(second.number()), true);
            }
            return;
        }
        boolean squads = second.is(Sort.MEN)
                || (second.is(Sort.COUNT) && times.count() <= MOST_KIT && Headings.couldBeSize(entry, second.count()));
        if (squads) {
            headings.copies(entry, times.count());
            headings.number(entry, second.count(), true);
            return;
        }
        if (!entry.isSized() && entry.copies == 1) {
            headings.number(entry, times.count(), false);
        }
        entry.cost.price(second.number());
    }

    /** "5 man squad with flamer x3" is as likely three squads as three flamers. */
    private void timesKit(Phrase count, Entry entry, KitGrammar kit) {
        boolean closing = reading.isSpent() && entry.heading.equals(reading.line);
        boolean squads = closing
                && entry.size.isPresent()
                && entry.collective
                && entry.shared.wanted.size() == 1
                && count.count() > 2;
        boolean vehicles = closing
                && kit.last()
                        .filter(gun -> hasNoRoomFor(entry, gun, count.count()))
                        .isPresent();
        if (vehicles && entry.shared.wanted.size() == 1) {
            headings.copies(entry, count.count());
            entry.notices.add(context.info(
                    reading.line, Context.quoted(count.typed()) + " was read as " + count.count() + " such vehicles"));
        } else if (squads
                || vehicles
                || (closing && reading.peek(-2).is(Sort.CLOSE))
                || !kit.countLast(count.count())) {
            headings.copies(entry, count.count());
            entry.notices.add(context.warning(
                    reading.line,
                    Context.quoted(count.typed()) + " was read as " + count.count()
                            + " such units, but may count the last piece of kit"));
        }
    }

    /** Whether the entry is a vehicle whose datafax has this gun, but never so many. */
    private static boolean hasNoRoomFor(Entry entry, Kit gun, int count) {
        int room = entry.ordinary().flatMap(Member::vehicle).stream()
                .flatMap(vehicle -> vehicle.mountings(gun.item().name()).stream())
                .filter(way -> gun.mount().isEmpty() || way.mount().equals(gun.mount()))
                .mapToInt(Kit::count)
                .sum();
        return entry.isVehicle() && room > 0 && room < count * gun.count();
    }

    private void afterName(Phrase count, Entry entry) {
        int number = count.count();
        int least = entry.known.map(UnitEntry::least).orElse(Headings.MOST_FIGURES);
        boolean cell = !entry.isSized()
                && entry.known.isPresent()
                && (reading.tabAfter(-2)
                        || (reading.peek(-2).is(Sort.COMMA) && reading.peek(0).is(Sort.COMMA)));
        boolean adjacent = !cell && reading.peek(-2).is(Sort.NAME, Sort.SQUAD, Sort.UNKNOWN);
        boolean sizeFollows = reading.peek(0).is(Sort.DASH, Sort.COLON) && adjacent;
        boolean label = number < 10
                && (sizeFollows
                        || !Headings.couldBeSize(entry, number)
                        || (entry.collective && adjacent && number < Math.max(least, 5)));
        if (label && !adjacent && number > 1 && entry.isSeveral()) {
            headings.number(entry, number, false);
        } else if (cell
                && number > 0
                && entry.copies == 1
                && (Headings.isAlone(entry) ? label : entry.collective && number <= MOST_KIT && number < least)) {
            headings.copies(entry, number);
        } else if (label && !adjacent && entry.isVehicle() && isUnlikeAbove(entry)) {
            several(count, entry);
        } else if (label && entry.heading.equals(reading.line)) {
            entry.addTitle(count);
        } else if (Headings.couldBeSize(entry, number)
                && !(reading.peek(-2).typed().equals("=") && entry.cost.isStated())) {
            entry.size = OptionalInt.of(number);
        } else {
            points(count, entry, true);
        }
    }

    /** "Rhino (2)" under "Rhino (1)" only says which it is. */
    private static boolean isUnlikeAbove(Entry entry) {
        return Headings.isAlone(entry)
                && entry.copies == 1
                && entry.above.filter(other -> other.known.equals(entry.known)).isEmpty();
    }

    private void several(Phrase count, Entry entry) {
        if (count.count() > 1) {
            headings.copies(entry, count.count());
            entry.notices.add(context.warning(
                    reading.line,
                    Context.quoted(count.typed()) + " was read as " + count.count()
                            + " such vehicles, but may be the number of one; write \"x" + count.count() + "\" or \"#"
                            + count.count() + "\""));
        }
    }
}
