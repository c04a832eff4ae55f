package sg40k.scenario.fit;

import java.math.BigDecimal;
import java.util.List;

/**
 * A force held against a budget.
 *
 * @param faults why it does not fit; none when it does
 * @param choices ways to make it fit, the fullest first
 * @param smallest the cost of the least that is a legal force: a leader and a squad, where the list has them
 */
public record Fit(Prices prices, Budget budget, List<String> faults, List<Choice> choices, BigDecimal smallest) {
    public static Fit of(Prices prices, Budget budget) {
        List<String> faults = budget.faults(prices, prices.force().units());
        Trimmer trimmer = new Trimmer(prices, budget);
        return new Fit(prices, budget, faults, faults.isEmpty() ? List.of() : trimmer.choices(), trimmer.smallest());
    }

    public boolean fits() {
        return faults.isEmpty();
    }

    /** The cost of the list's off-table support. */
    public BigDecimal support() {
        return prices.cost(prices.force().units().stream()
                .filter(unit -> unit.offTable().isPresent())
                .toList());
    }
}
