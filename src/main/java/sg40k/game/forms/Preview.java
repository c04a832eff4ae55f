package sg40k.game.forms;

import sg40k.stargrunt.assault.Pairing;
import sg40k.stargrunt.fire.Option;
import sg40k.stargrunt.fire.Target;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.UnitState;

/** What is about to be rolled, for a page that shows the odds first. */
public sealed interface Preview {
    record Shooting(UnitState firer, Target target, Option.Attack attack) implements Preview {}

    /** The first round between each side's commonest fighter. */
    record Fighting(Pairing pairing) implements Preview {}

    record Testing(UnitState unit, int threat) implements Preview {}

    record Checking(Check check) implements Preview {}
}
