package sg40k.stargrunt.morale;

import sg40k.dice.Dice;
import sg40k.explain.Words;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** Shaking off suppression. {@link UnitState#suppress} adds it. */
public final class Suppression {
    private Suppression() {}

    /** Whether markers keep the unit from moving and firing. They do not stop a vehicle. */
    public static boolean pins(UnitState unit) {
        return unit.suppression() > 0 && !unit.isVehicle();
    }

    public static Outcome<UnitState> remove(UnitState unit, Dice dice) {
        Steps steps = new Steps();
        if (!steps.take(
                new Check(unit.label() + ", removing suppression", unit.quality(), unit.leadership()).roll(dice))) {
            steps.say("The marker stays.");
            return steps.end(unit);
        }
        UnitState next = unit.with(unit.nerve().withSuppression(unit.suppression() - 1));
        steps.say("One marker is removed, leaving " + Words.number(next.suppression()) + ".");
        return steps.end(next);
    }
}
