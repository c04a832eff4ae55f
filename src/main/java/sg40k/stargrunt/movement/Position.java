package sg40k.stargrunt.movement;

import sg40k.dice.Dice;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.morale.ReactionTest;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.Tried;
import sg40k.stargrunt.state.UnitState;

/** Going in position, and the tests that come before a move. */
public final class Position {
    private static final int IN_THE_OPEN = 2;
    private static final int MOVING_OFF = 2;

    private Position() {}

    public static Check check(UnitState unit, boolean inCover) {
        return ReactionTest.of(unit, inCover ? 0 : IN_THE_OPEN, "to be in position");
    }

    /** Also the test to stay in position while reorganising. */
    public static Outcome<UnitState> take(UnitState unit, boolean inCover, Dice dice) {
        return check(unit, inCover)
                .roll(dice)
                .then(passed -> Outcome.of(
                        unit.with(Status.IN_POSITION, passed),
                        unit.label() + (passed ? " is in position." : " is not in position.")));
    }

    /**
     * Whether the unit will move: it tests if it is still in position, and if it is Shaken and the move is a bold one.
     *
     * @param bold whether it leaves cover or advances on a located enemy
     */
    public static Outcome<Tried> setOff(UnitState unit, boolean bold, Dice dice) {
        Steps steps = new Steps();
        boolean goes = !unit.is(Status.IN_POSITION)
                || steps.take(ReactionTest.of(unit, MOVING_OFF, "to move straight out of position")
                        .roll(dice));
        if (goes && bold && unit.confidence() == Confidence.SHAKEN) {
            goes = steps.take(ReactionTest.of(unit, ReactionTest.SHAKEN_ADVANCE, "to advance while Shaken")
                    .roll(dice));
        }
        if (!goes) {
            steps.say(unit.label() + " will not move, and the action is lost.");
        }
        return steps.end(new Tried(goes ? unit.with(Status.IN_POSITION, false) : unit, goes));
    }
}
