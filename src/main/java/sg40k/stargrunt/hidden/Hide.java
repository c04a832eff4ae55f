package sg40k.stargrunt.hidden;

import sg40k.dice.Dice;
import sg40k.stargrunt.morale.ReactionTest;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;

/** A sniper's ways of staying out of sight. */
public final class Hide {
    private static final int HIDING_AGAIN = 2;

    private Hide() {}

    /** Slips to one of its two other positions within 6", or is seen trying. */
    public static Outcome<UnitState> shift(UnitState sniper, Dice dice) {
        return new Check(sniper.label() + ", changing position", sniper.quality(), sniper.leadership())
                .roll(dice)
                .then(unseen -> unseen
                        ? Outcome.of(sniper, sniper.label() + " may now be at any of its three positions.")
                        : Outcome.of(
                                Spotting.placed(sniper), sniper.label() + " is seen, and is placed on the table."));
    }

    /** A revealed sniper in cover tries to vanish. */
    public static Outcome<UnitState> again(UnitState sniper, Dice dice) {
        return ReactionTest.of(sniper, HIDING_AGAIN, "to hide again")
                .roll(dice)
                .then(hidden -> Outcome.of(
                        sniper.with(Status.HIDDEN, hidden),
                        sniper.label()
                                + (hidden
                                        ? " hides: put down its counter and two dummies within 6\"."
                                        : " stays in view.")));
    }
}
