package sg40k.lists.typed;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.wh40k.ListUnit;

/**
 * A finished unit, and where in the text it came from.
 *
 * @param owner the entry whose lines it is on
 * @param entry the same, or the inner entry that it is
 * @param number which of the owner's units it is, from 1
 * @param orders those that apply to it, in the order of the text
 */
record Placed(ListUnit unit, Entry owner, Entry entry, int number, List<Order> orders) {
    /** The last order of a kind, unless that cancels it. */
    Optional<Order> order(Order.Kind kind) {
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
