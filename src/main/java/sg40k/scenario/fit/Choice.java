package sg40k.scenario.fit;

import java.math.BigDecimal;
import java.util.List;
import sg40k.stargrunt.Unit;

/**
 * A legal force of whole units, in list order.
 *
 * @param aim what sets it apart from the other choices
 * @param prices what its units cost once the others are gone
 */
public record Choice(String aim, List<Unit> kept, List<Unit> left, Prices prices) {
    public BigDecimal total() {
        return prices.total(kept);
    }
}
