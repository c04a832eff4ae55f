package sg40k.scenario.fit;

import java.math.BigDecimal;
import java.util.List;
import sg40k.stargrunt.Unit;

/**
 * A legal force of whole units, in list order.
 *
 * @param aim what sets it apart from the other choices
 */
public record Choice(String aim, List<Unit> kept, List<Unit> left, BigDecimal total) {}
