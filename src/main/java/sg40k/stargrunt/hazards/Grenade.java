package sg40k.stargrunt.hazards;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.explain.Derived;
import sg40k.stargrunt.Firepower;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.fire.Range;
import sg40k.stargrunt.fire.Success;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.support.Deviation;

/** Throwing a grenade, or firing a missile that acts as one. */
public final class Grenade {
    private Grenade() {}

    /** The range die at a point so far off, or empty if it is out of reach. */
    public static Optional<Die> rangeDie(UnitState thrower, Mode mode, int inches) {
        boolean close = mode.close().value();
        int bands = Range.bands(inches, close ? Range.band(thrower.quality()) : Range.HEAVY_BAND);
        return close && bands > 1 ? Optional.empty() : Range.die(bands, 0);
    }

    /** Whether it goes off: on the point for a major success, D4" away for a minor one. Otherwise it is a dud. */
    public static Outcome<Boolean> lands(UnitState thrower, Launcher launcher, Die rangeDie, Dice dice) {
        Steps steps = new Steps();
        Die firepower = launcher.mode().firepower().map(Derived::value).orElse(null) instanceof Firepower.Rolled rolled
                ? rolled.die()
                : Die.D4;
        List<Integer> faces = dice.roll(List.of(
                Roll.of(thrower.quality(), "Quality"), Roll.of(firepower, "Firepower"), Roll.of(rangeDie, "Range")));
        Success success = Success.of(faces.subList(0, 2), faces.get(2));
        steps.say(thrower.label() + " lets fly with " + launcher.name() + ": quality " + thrower.quality() + " rolls "
                + faces.get(0) + " and firepower " + firepower + " rolls " + faces.get(1) + ", against " + faces.get(2)
                + " on range " + rangeDie + ".");
        steps.say(
                switch (success) {
                    case MAJOR -> "It lands on the point.";
                    case MINOR ->
                        "It lands " + Deviation.roll("Grenade", Die.D4, 1, dice).words() + " from the point.";
                    case FAILURE -> "It is a dud.";
                });
        return steps.end(success != Success.FAILURE);
    }

    /** The radius in inches of an area such as "1.5", or of one such as "D3", which is rolled. */
    public static String radius(String area, Dice dice) {
        return area.matches("[Dd][1-9]\\d?")
                ? Integer.toString(dice.roll(new Roll(Integer.parseInt(area.substring(1)), "Radius")))
                : area;
    }
}
