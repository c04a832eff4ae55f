package sg40k.stargrunt.movement;

import sg40k.dice.Dice;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.VehicleState;

/** Getting a vehicle's systems back, which may be tried once in an activation. */
public final class Repair {
    private static final int REPAIRED_ON = 5;

    private Repair() {}

    public static boolean isNeeded(VehicleState vehicle) {
        return vehicle.isInAction() && vehicle.has(VehicleState.Mark.SYSTEMS_OUT);
    }

    public static Outcome<VehicleState> attempt(VehicleState vehicle, Dice dice) {
        return Check.onD6(vehicle.name() + ", repair", REPAIRED_ON)
                .roll(dice)
                .then(mended -> Outcome.of(
                        vehicle.with(VehicleState.Mark.SYSTEMS_OUT, !mended),
                        mended ? "Its systems are back." : "Its systems are still out."));
    }
}
