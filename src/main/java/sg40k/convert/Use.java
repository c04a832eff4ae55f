package sg40k.convert;

import java.util.Optional;
import sg40k.explain.Derived;
import sg40k.stargrunt.Mode;

/**
 * One mode of a weapon, with what it brings to the weapon as a whole.
 *
 * @param shift its worth as one of a figure's two close combat weapons
 * @param crewServed why it needs a crew on foot, if it does
 */
record Use(Mode mode, Optional<Derived<Integer>> shift, Optional<String> crewServed) {
    static Use of(Mode mode) {
        return new Use(mode, Optional.empty(), Optional.empty());
    }

    Use as(Mode other) {
        return new Use(other, shift, crewServed);
    }
}
