package sg40k.wh40k;

import java.util.List;
import java.util.Optional;
import sg40k.explain.Place;

/**
 * Counters bought for the army as a whole. A decoy launcher is a vehicle's kit instead.
 *
 * @param grenades a mine's or trap's type; for a mixed field, the one for troops and then the one for vehicles
 */
public record Purchase(Kind kind, int count, List<Weapon> grenades, Optional<Place> place) {
    public enum Kind {
        MINE,
        MIXED_FIELD,
        BOOBY_TRAP,
        EMPLACED_DECOY
    }

    public Purchase {
        grenades = List.copyOf(grenades);
    }
}
