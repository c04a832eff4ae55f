package sg40k.lists.typed.orders;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.ListUnit;

/**
 * A finished unit, and where in the text it came from.
 *
 * @param number which of its block's units it is, from 1
 * @param platoon the platoon whose heading it is under
 * @param orders those that apply to it, in the order of the text
 */
public record Placed(ListUnit unit, Block block, int number, Optional<String> platoon, List<Order> orders) {
    /** The lines of one entry, and how many units they make. */
    public record Block(Line heading, int lastLine, int units) {}

    public Placed among(int units) {
        return new Placed(unit, new Block(block.heading, block.lastLine, units), number, platoon, orders);
    }
    /** The last order of a kind, unless that cancels it. */
    public Optional<Order> order(Order.Kind kind) {
        return lastOrders().stream()
                .filter(order -> order.kind() == kind && !order.cancels())
                .findFirst();
    }

    boolean hasOrder(Order.Kind kind) {
        return orders.stream().anyMatch(order -> order.kind() == kind);
    }

    List<Order> lastOrders() {
        Map<Order.Kind, Order> last = new EnumMap<>(Order.Kind.class);
        orders.forEach(order -> last.put(order.kind(), order));
        return List.copyOf(last.values());
    }
}
