package sg40k.lists.typed;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Muster;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.orders.UnitNames;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.ListUnit;

/** Turns a list's entries into finished units, with their points and the orders that apply to each. */
final class Assembly {
    final List<Placed> placed = new ArrayList<>();
    final Map<Entry, List<ListUnit>> unitsOf = new HashMap<>();
    private final Context context;
    private final Map<Entry, Drafts> drafts = new HashMap<>();

    /** An entry's copies would each give the same warning. */
    private final Set<String> warned = new HashSet<>();

    private final boolean itemsOnTop;
    private int made;

    Assembly(Outline outline, Context context) {
        this.context = context;
        outline.entries.all.forEach(owner ->
                owner.family().forEach(entry -> drafts.put(entry, new Drafts(entry, context))));
        List<Notice> asIncluded = outline.totals.check(sums(outline.entries.all, false), context);
        List<Notice> asAdded = outline.totals.check(sums(outline.entries.all, true), context);
        itemsOnTop = asAdded.size() < asIncluded.size();
        context.notices.addAll(itemsOnTop ? asAdded : asIncluded);
        outline.entries.all.forEach(this::add);
        outline.directions.byName.forEach(this::give);
        if (!outline.header.hasName()) {
            doubtTitle(outline.entries.all);
        }
    }

    /** "Bad Moon Boyz", bare above a list of priced units, is more likely what the army is called than a mob. */
    private void doubtTitle(List<Entry> entries) {
        long priced = entries.stream()
                .filter(entry -> entry.cost.isStated() && unitsOf.containsKey(entry))
                .count();
        if (priced < 2 || priced < entries.stream().filter(unitsOf::containsKey).count() - 1) {
            return;
        }
        Entry first = entries.get(0);
        if (unitsOf.containsKey(first) && first.isBare()) {
            String words = first.heading.words(
                    first.heading.from(), first.heading.text().length());
            context.notices.add(context.warning(
                    first.heading,
                    Context.quoted(words)
                            + " was read as a unit, though it alone has no points; if it is the army's name, write "
                            + Context.quoted("Army: " + words)));
        }
    }

    private List<Optional<BigDecimal>> sums(List<Entry> owners, boolean onTop) {
        return owners.stream()
                .map(owner -> owner.family().stream()
                        .flatMap(entry ->
                                points(entry, owner, onTop)
                                        .map(BigDecimal.valueOf(copies(entry, owner))::multiply)
                                        .stream())
                        .reduce(BigDecimal::add))
                .toList();
    }

    /** A transport with no cost of its own is paid for by its squad; one whose cost is in the squad's total is taken out of it. */
    private Optional<BigDecimal> points(Entry entry, Entry owner, boolean onTop) {
        Optional<BigDecimal> own = entry.cost.points(drafts(entry).figures(), entry.copies, onTop);
        if (!entry.equals(owner)) {
            return own.or(() -> Optional.of(BigDecimal.ZERO)
                    .filter(any -> owner.cost.isStated() && (entry.perCopy || entry.paidByOwner)));
        }
        BigDecimal inside = owner.inner.stream()
                .filter(inner -> inner.paidByOwner)
                .flatMap(inner -> points(inner, owner, onTop).stream())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return own.map(points -> points.compareTo(inside) > 0 ? points.subtract(inside) : points);
    }

    private static int copies(Entry entry, Entry owner) {
        return entry.copies * (entry.perCopy ? owner.copies : 1);
    }

    private void add(Entry owner) {
        int first = placed.size();
        owner.family().stream()
                .filter(entry -> entry.copies == 0)
                .forEach(entry -> context.notices.add(missing(entry)));
        List<Order> numbered =
                owner.orders.stream().filter(order -> order.unit().isPresent()).toList();

        for (int copy = 0; copy < owner.copies; copy++) {
            for (Entry entry : owner.family()) {
                boolean due = entry.equals(owner) || entry.perCopy || copy == owner.copies - 1;
                for (int one = 0; due && one < (entry.equals(owner) ? 1 : entry.copies); one++) {
                    add(owner, entry, entry.equals(owner) || entry.perCopy ? copy : one, numbered);
                }
            }
        }
        placed.subList(first, placed.size()).replaceAll(one -> one.among(owner.units));
        numbered.stream()
                .filter(order -> order.unit().getAsInt() < 1 || order.unit().getAsInt() > owner.units)
                .forEach(order -> context.notices.add(context.warning(
                        order.line(),
                        "this line does nothing, since the entry above has " + Words.count(owner.units, "unit"))));
    }

    private void add(Entry owner, Entry entry, int copy, List<Order> numbered) {
        Place place = context.place(entry.heading).through(entry.equals(owner) ? owner.lastLine : entry.lastLine);
        if (drafts(entry).figures() == 0) {
            if (copy == 0) {
                context.notices.add(missing(entry));
            }
            return;
        }
        Muster muster = new Muster(context.codex);
        muster.add(drafts(entry).draft(copy, points(entry, owner, itemsOnTop), place));
        int first = placed.size();
        List<ListUnit> units = muster.units();
        for (int at = 0; at < units.size(); at++) {
            made++;
            int number = ++owner.units;
            List<Order> orders = orders(at == 0 ? entry.orders : List.of(), numbered, number);
            Placed.Block block = new Placed.Block(owner.heading, owner.lastLine, number);
            keep(new Placed(units.get(at), block, number, entry.platoon, orders), entry, place);
        }
        if (placed.size() > first) {
            muster.notices().stream()
                    .filter(notice -> !notice.isWarning() || warned.add(notice.words()))
                    .forEach(notice -> context.notices.add(notice.about(first)));
            if (copy == 0 && entry.cost.isDoubtful()) {
                context.notices.add(context.info(
                                entry.heading,
                                entry.name() + ": the points of its kit were taken to be "
                                        + (itemsOnTop ? "on top of" : "part of") + " those beside its name")
                        .about(first));
            }
        }
    }

    /** The entry's orders that name no unit, and those that name this one, in the order of the text. */
    private static List<Order> orders(List<Order> own, List<Order> numbered, int number) {
        return Stream.concat(
                        own.stream().filter(order -> order.unit().isEmpty()),
                        numbered.stream().filter(order -> order.unit().getAsInt() == number))
                .sorted(Comparator.comparingInt(order -> order.line().number()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void keep(Placed one, Entry entry, Place place) {
        if (made > Limits.UNITS) {
            throw Refusal.at(place, Limits.TOO_MANY_UNITS);
        }
        one.order(Order.Kind.LEFT_OUT)
                .ifPresentOrElse(
                        order -> context.notices.add(
                                context.info(order.line(), one.unit().name() + " is left out of the army")),
                        () -> {
                            placed.add(one);
                            unitsOf.computeIfAbsent(entry, any -> new ArrayList<>())
                                    .add(one.unit());
                        });
    }

    private Notice missing(Entry entry) {
        if (!entry.later.isEmpty()) {
            return context.warning(
                    entry.heading,
                    Context.quoted(entry.later.get(0))
                            + " is from a later edition of Warhammer 40,000, so it was left out; only the 2nd edition is converted");
        }
        if (entry.hasTroops()) {
            return context.warning(entry.heading, entry.name() + " has a count of 0, so it was left out");
        }
        Line line = entry.heading;
        return entry.stranger
                .map(name -> context.unknown(line, name, Codex.UNITS, "no unit was made of this line"))
                .orElseGet(() -> context.warning(
                        line,
                        Context.quoted(line.words(line.from(), line.text().length()))
                                + " names no unit, so it was left out"));
    }

    private void give(Order order) {
        UnitNames.find(order.value(), placed.stream().map(Placed::unit).toList(), context.codex)
                .ifPresentOrElse(
                        position -> placed.get(position).orders().add(0, order),
                        () -> context.notices.add(context.warning(
                                order.line(),
                                "no unit of this list is called " + Context.quoted(order.value())
                                        + ", so the army leader is chosen by Leadership")));
    }

    private Drafts drafts(Entry entry) {
        return Objects.requireNonNull(drafts.get(entry));
    }
}
