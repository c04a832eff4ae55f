package sg40k.dice;

import java.util.List;

/** Where a rule gets its faces: from a seed, or from what a player typed in (see {@link Progress}). */
public interface Dice {
    /** Dice that are thrown together; one face for each, in order. */
    List<Integer> roll(List<Roll> rolls);

    default int roll(Roll roll) {
        return roll(List.of(roll)).get(0);
    }

    default int roll(Die die, String purpose) {
        return roll(Roll.of(die, purpose));
    }
}
