package sg40k.game;

import java.util.List;
import java.util.OptionalInt;
import sg40k.dice.Roll;
import sg40k.scenario.Player;

/**
 * One step of a game, with all that is needed to tell it and to replay it.
 *
 * @param number its place in the log, from 1
 * @param turn the turn in which it was taken
 * @param action the catalogue's id for it, or "undo"
 * @param steps what happened, in plain words
 * @param secrets steps that only its own side may read until play is over; the dice give them away too
 * @param undoes the number of the event that it takes back
 */
public record Event(
        int number,
        int turn,
        Player side,
        String action,
        String title,
        List<Thrown> dice,
        List<String> steps,
        List<String> secrets,
        OptionalInt undoes,
        Change change) {
    public static final String UNDO = "undo";

    public record Thrown(Roll roll, int face) {}

    public Event {
        dice = List.copyOf(dice);
        steps = List.copyOf(steps);
        secrets = List.copyOf(secrets);
    }
}
