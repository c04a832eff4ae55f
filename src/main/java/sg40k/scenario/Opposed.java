package sg40k.scenario;

import java.util.List;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.explain.Refusal;

/** An opposed D10 roll, in player order, after any ties were rolled again. */
public record Opposed(int one, int two) {
    public Opposed {
        if (Math.min(one, two) < 1 || Math.max(one, two) > Die.D10.sides()) {
            throw new Refusal("A D10 rolls from 1 to 10, so " + one + " and " + two + " cannot be the rolls.");
        }
        if (one == two) {
            throw new Refusal("Both rolled " + one + ". That is a tie: roll again.");
        }
    }

    public static Opposed roll(Dice dice, String purpose) {
        while (true) {
            List<Integer> faces = dice.roll(Both.each(player -> Roll.of(Die.D10, purpose + ", " + player.words()))
                    .list());
            if (!faces.get(0).equals(faces.get(1))) {
                return new Opposed(faces.get(0), faces.get(1));
            }
        }
    }

    public Player winner() {
        return one > two ? Player.ONE : Player.TWO;
    }

    public boolean moreThanDouble() {
        return Math.max(one, two) > 2 * Math.min(one, two);
    }

    /** Such as "Player 2 won, 9 to 4". */
    public String words() {
        return winner().words() + " won, " + Math.max(one, two) + " to " + Math.min(one, two);
    }
}
