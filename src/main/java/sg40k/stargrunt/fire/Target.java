package sg40k.stargrunt.fire;

import java.util.List;
import sg40k.stargrunt.state.UnitState;

/** A unit under attack, with the units that ride in it. */
public record Target(UnitState unit, List<UnitState> passengers) {
    public Target {
        passengers = List.copyOf(passengers);
    }

    public static Target of(UnitState unit) {
        return new Target(unit, List.of());
    }

    public Target with(UnitState next) {
        return new Target(next, passengers);
    }
}
