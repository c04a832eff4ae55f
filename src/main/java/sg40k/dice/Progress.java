package sg40k.dice;

import java.util.List;
import java.util.function.Function;

/**
 * How far a rule gets on the faces that a player has typed so far. A rule is a pure function of its dice, so it is
 * simply run again with each longer list, and nothing waits in memory for a phone.
 */
public sealed interface Progress<T> {
    record Needs<T>(List<Roll> rolls) implements Progress<T> {}

    record Done<T>(T result) implements Progress<T> {}

    /** Refuses a face that its die does not have, and faces that are left over. */
    static <T> Progress<T> of(List<Integer> faces, Function<Dice, T> rule) {
        TypedDice dice = new TypedDice(faces);
        try {
            T result = rule.apply(dice);
            dice.requireAllUsed();
            return new Done<>(result);
        } catch (TypedDice.RanOut ranOut) {
            return new Needs<>(dice.wanted());
        }
    }
}
