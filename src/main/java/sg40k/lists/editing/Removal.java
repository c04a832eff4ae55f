package sg40k.lists.editing;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sg40k.explain.Words;
import sg40k.lists.typed.Understood;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.tokens.Tokens;

/** Takes whole units out of a list's text, and their points out of the totals that it states. */
final class Removal {
    private Removal() {}

    static String text(String text, Understood understood, Set<Integer> positions) {
        Splice splice = new Splice(text);
        List<Placed> all = understood.placed();
        List<Placed> going = positions.stream().sorted().map(all::get).toList();
        Set<Placed.Block> staying = IntStream.range(0, all.size())
                .filter(at -> !positions.contains(at))
                .mapToObj(at -> all.get(at).block())
                .collect(Collectors.toSet());
        for (Placed unit : going) {
            if (staying.contains(unit.block())) {
                splice.order(unit, Order.Kind.LEFT_OUT.words());
            } else {
                delete(unit.block(), splice, understood);
            }
            unit.orders().stream().filter(understood::isByName).forEach(order -> splice.delete(order.line()));
        }
        for (Understood.Sum total : understood.sums()) {
            lower(
                    total,
                    going.stream()
                            .filter(unit -> !staying.contains(unit.block()))
                            .toList(),
                    understood,
                    splice);
        }
        return splice.text();
    }

    /** Remarks and definitions among its lines stay; so does one blank line of the two around it. */
    private static void delete(Placed.Block entry, Splice splice, Understood understood) {
        for (int number = entry.heading().number(); number <= entry.lastLine(); number++) {
            if (!understood.isIndependent(number)) {
                splice.line(number).ifPresent(splice::delete);
            }
        }
        boolean apart = splice.line(entry.heading().number() - 1)
                .map(line -> line.raw().isBlank())
                .orElse(true);
        splice.line(entry.lastLine() + 1)
                .filter(line -> apart && line.raw().isBlank())
                .ifPresent(splice::delete);
    }

    private static void lower(Understood.Sum total, List<Placed> gone, Understood understood, Splice splice) {

        boolean whole = total.points().number().compareTo(points(understood.placed())) == 0;

        BigDecimal less = points(gone.stream()
                .filter(unit -> whole || total.of().contains(unit.block().heading()))
                .toList());
        Tokens.of(total.line()).stream()
                .filter(token ->
                        token.isNumber() && token.start() >= total.points().start() && less.signum() > 0)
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
