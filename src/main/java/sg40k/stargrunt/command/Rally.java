package sg40k.stargrunt.command;

import sg40k.dice.Dice;
import sg40k.stargrunt.morale.ConfidenceTest;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** A superior's attempt to restore a unit's confidence. */
public final class Rally {
    private Rally() {}

    public static boolean isNeeded(UnitState unit) {
        return !unit.isIndependent()
                && unit.confidence().isWorseThan(unit.nerve().fatigue().ceiling());
    }

    public static Check check(UnitState superior, UnitState unit) {
        return new Check(unit.label() + ", rallying", unit.quality(), superior.leadership() + unit.leadership());
    }

    public static Outcome<UnitState> attempt(UnitState superior, UnitState unit, Communication call, Dice dice) {
        Steps steps = new Steps();
        if (steps.take(call.send(superior, unit, dice))
                && steps.take(check(superior, unit).roll(dice))) {
            return steps.end(steps.take(
                    ConfidenceTest.regain(unit, 1, unit.nerve().fatigue().ceiling())));
        }
        steps.say(unit.label() + " stays " + unit.confidence().words() + ".");
        return steps.end(unit);
    }
}
