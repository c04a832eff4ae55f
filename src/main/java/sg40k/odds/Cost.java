package sg40k.odds;

import java.util.List;
import sg40k.stargrunt.Unit;

/**
 * A unit's cost in Stargrunt points.
 *
 * @param working a line for each kind of figure or vehicle, and for the leader; see {@link #KEY}
 */
public record Cost(Unit unit, int points, List<String> working) {
    /** To be shown once, below any working. */
    public static final String KEY = "Stargrunt II has no points. Plain prices are Dirtside II's for vehicles and Phil"
            + " Pournelle's for infantry. Those marked " + Bill.OURS + " are our extension, drawn from the exact odds.";

    public Cost {
        working = List.copyOf(working);
    }
}
