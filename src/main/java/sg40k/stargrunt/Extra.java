package sg40k.stargrunt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import sg40k.explain.Derived;

/**
 * Something bought for Stargrunt on top of the Warhammer list.
 *
 * @param name such as "Frag mine counter"
 * @param points the cost of all {@code count}
 * @param charges how a mine or trap acts; for a mixed field, on troops and then on vehicles
 * @param unit the id of the unit that it was bought for
 */
public record Extra(
        Kind kind, String name, int count, Derived<BigDecimal> points, List<Mode> charges, Optional<String> unit) {
    public enum Kind {
        MINE,
        MIXED_FIELD,
        BOOBY_TRAP,
        EMPLACED_DECOY,
        DECOY_LAUNCHER,
        MISSILES
    }

    public Extra {
        charges = List.copyOf(charges);
    }
}
