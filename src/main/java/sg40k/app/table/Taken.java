package sg40k.app.table;

import java.util.List;
import sg40k.dice.Roll;

/** What became of a step. */
public sealed interface Taken {
    record Now() implements Taken {}

    /** It had been taken already, as after a double tap or a lost answer. */
    record Before() implements Taken {}

    /** Nothing is done until the player gives these faces too. */
    record NeedsDice(List<Roll> rolls) implements Taken {}

    /** Nothing was done, since another step came first and bears on this one. */
    record Overtaken(String why) implements Taken {}
}
