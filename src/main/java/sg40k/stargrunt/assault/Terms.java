package sg40k.stargrunt.assault;

import java.util.function.BiFunction;
import sg40k.dice.Die;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.UnitState;

/**
 * The conditions of one close combat.
 *
 * @param covered whether the defender is in cover or in position
 * @param droppedOut whether a unit of a joint assault gave up before contact
 * @param quality a figure's die: its unit's, or its own if it is a character that has joined
 */
public record Terms(
        boolean covered,
        boolean droppedOut,
        Spare spare,
        HouseRules rules,
        BiFunction<UnitState, FigureState, Die> quality) {
    /** Where the smaller side puts the larger side's spare figures. */
    public enum Spare {
        EVENLY("spread evenly"),
        ON_BEST("all on its best fighter"),
        ON_WORST("all on its worst fighter");

        private final String words;

        Spare(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }
}
