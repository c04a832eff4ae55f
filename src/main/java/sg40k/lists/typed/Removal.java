package sg40k.lists.typed;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sg40k.explain.Words;

/** Takes whole units out of a list's text, and their points out of the totals that it states. */
final class Removal {
    private Removal() {}

    static String text(String text, TypedReader.Understood understood, Set<Integer> positions) {
        Splice splice = new Splice(text);
        List<Placed> all = understood.placed();
        List<Placed> going = positions.stream().sorted().map(all::get).toList();
        Set<Entry> staying = IntStream.range(0, all.size())
                .filter(at -> !positions.contains(at))
                .mapToObj(at -> all.get(at).owner())
                .collect(Collectors.toSet());
        for (Placed unit : going) {
            if (staying.contains(unit.owner())) {
                splice.order(unit, Order.Kind.LEFT_OUT.words());
            } else {
                delete(unit.owner(), splice, understood.outline());
            }
            unit.orders().stream()
                    .filter(understood.outline().directions.byName::contains)
                    .forEach(order -> splice.delete(order.line()));
        }
        for (Totals.Stated total : understood.outline().totals.stated) {
            lower(
                    total,
                    going.stream()
                            .filter(unit -> !staying.contains(unit.owner()))
                            .toList(),
                    understood,
                    splice);
        }
        return splice.text();
    }

    /** Remarks and definitions among its lines stay; so does one blank line of the two around it. */
    private static void delete(Entry entry, Splice splice, Outline outline) {
        for (int number = entry.heading.number(); number <= entry.lastLine; number++) {
            if (!outline.independent.contains(number)) {
                splice.line(number).ifPresent(splice::delete);
            }
        }
        boolean apart = splice.line(entry.heading.number() - 1)
                .map(line -> line.raw().isBlank())
                .orElse(true);
        splice.line(entry.lastLine + 1)
                .filter(line -> apart && line.raw().isBlank())
                .ifPresent(splice::delete);
    }

    private static void lower(
            Totals.Stated total, List<Placed> gone, TypedReader.Understood understood, Splice splice) {
        List<Entry> entries = understood.outline().entries;
        boolean whole = total.to() == 0 || total.points().number().compareTo(points(understood.placed())) == 0;
        List<Entry> summed = whole ? entries : entries.subList(total.from(), total.to());
        BigDecimal less = points(
                gone.stream().filter(unit -> summed.contains(unit.owner())).toList());
        Tokens.of(total.line()).stream()
                .filter(token -> token.isNumber()
                        && token.start() >= total.points().start()
                        && !total.limit()
                        && less.signum() > 0)
                .findFirst()
                .ifPresent(figure -> splice.replace(
                        total.line(),
                        figure.start(),
                        figure.end(),
                        Words.plain(total.points().number().subtract(less).max(BigDecimal.ZERO))));
    }

    private static BigDecimal points(List<Placed> units) {
        return units.stream()
                .flatMap(placed -> placed.unit().points().stream())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
