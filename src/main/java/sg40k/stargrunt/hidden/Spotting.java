package sg40k.stargrunt.hidden;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.command.ElectronicWarfare;
import sg40k.stargrunt.fire.Cover;
import sg40k.stargrunt.fire.Success;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** A look at a hidden counter. */
public record Spotting(int inches, Cover cover, boolean inPosition) {
    private static final int BAND = 12;

    public Die counterDie() {
        return Die.D4.shift(inches / BAND + cover.shift() + (inPosition ? 1 : 0));
    }

    /**
     * Rolls the observer's quality and sensors against the counter.
     *
     * @param sensors the unit's own, or its drone's
     */
    public Outcome<Success> roll(UnitState observer, Die sensors, Optional<ElectronicWarfare> spoiling, Dice dice) {
        Steps steps = new Steps();
        List<Integer> faces = dice.roll(List.of(
                Roll.of(observer.quality(), "Quality"),
                Roll.of(sensors, "Sensors"),
                Roll.of(counterDie(), "Hidden counter")));
        List<Integer> own = faces.subList(0, 2);
        Success success = Success.of(own, faces.get(2));
        steps.say(observer.label() + " observes: quality " + observer.quality() + " rolls " + own.get(0)
                + " and sensors " + sensors + " roll " + own.get(1) + ", against " + faces.get(2) + " on the counter's "
                + counterDie() + ": " + success.words() + ".");
        if (success != Success.FAILURE
                && spoiling.isPresent()
                && steps.take(spoiling.get().spoil(own, dice))) {
            steps.say("The sensors are spoiled, and nothing is seen.");
            return steps.end(Success.FAILURE);
        }
        return steps.end(success);
    }

    /** What a success does to the unit under the counter. A minor one does not find a sniper. */
    public static Outcome<UnitState> reveal(UnitState hidden, Success success) {
        if (success == Success.MAJOR) {
            return Outcome.of(placed(hidden), hidden.label() + " is spotted: place its figures.");
        }
        if (success == Success.MINOR && hidden.unit().kind() != Unit.Kind.SNIPER) {
            return Outcome.of(
                    hidden.with(Status.DETECTED, true),
                    "The counter is turned up, and is a unit, but no figures are placed.");
        }
        return Outcome.of(hidden, "The counter stays face down.");
    }

    public static UnitState placed(UnitState unit) {
        return unit.with(Status.HIDDEN, false).with(Status.DETECTED, false);
    }
}
