package sg40k.stargrunt.morale;

import sg40k.dice.Die;
import sg40k.stargrunt.Quality;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.UnitState;

/** The tests of the quality die that cost no confidence. */
public final class ReactionTest {
    /** The threat level for a Shaken unit to leave cover or advance on a located enemy. */
    public static final int SHAKEN_ADVANCE = 2;

    private ReactionTest() {}

    /** A reaction test; {@code what} is such as "to go in position". */
    public static Check of(UnitState unit, int threat, String what) {
        return new Check(unit.label() + ", reaction " + what, unit.quality(), unit.leadership() + threat);
    }

    /** The conversion's stand-in for a Warhammer initiative test. */
    public static Check initiative(String who, Die quality) {
        return new Check(who + ", initiative", quality, Quality.INITIATIVE_TEST - 1);
    }
}
