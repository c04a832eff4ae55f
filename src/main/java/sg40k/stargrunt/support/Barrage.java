package sg40k.stargrunt.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/**
 * Where a fire mission's rounds come down.
 *
 * @param miss where the first lands, if not on the aim point
 * @param others each further round, measured from the first
 */
public record Barrage(Optional<Deviation> miss, List<Deviation> others) {
    /** Who directs the fire. */
    public enum Spotter {
        /** An ordinary leader, or one who has lost sight of the point. */
        ANYONE,
        /** A dedicated observer who still sees the point. */
        SPECIALIST,
        OWN_CREW
    }

    public Barrage {
        others = List.copyOf(others);
    }

    public static Check accuracy(UnitState caller, Spotter spotter) {
        return new Check(
                caller.label() + ", accuracy",
                caller.quality(),
                caller.leadership() * (spotter == Spotter.ANYONE ? 2 : 1));
    }

    public static Outcome<Barrage> land(UnitState caller, Spotter spotter, int rounds, Dice dice) {
        Steps steps = new Steps();
        Check accuracy = accuracy(caller, spotter);
        int face = steps.take(accuracy.face(dice));
        Optional<Deviation> miss = accuracy.passes(face)
                ? Optional.empty()
                : Optional.of(Deviation.roll("First round", Die.D8, spotter == Spotter.OWN_CREW ? 1 : face, dice));
        steps.say(miss.map(off -> "The first round lands " + off.words() + " from the aim point.")
                .orElse("The first round lands on the aim point."));
        List<Deviation> others = new ArrayList<>();
        for (int round = 2; round <= rounds; round++) {
            Deviation off = Deviation.roll("Round " + round, Die.D6, 1, dice);
            others.add(off);
            steps.say("Round " + round + " lands " + off.words() + " from the first.");
        }
        return steps.end(new Barrage(miss, others));
    }
}
