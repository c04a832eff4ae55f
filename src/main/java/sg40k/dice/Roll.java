package sg40k.dice;

import sg40k.explain.Refusal;

/**
 * One die that a rule asks for. Its sides need not be on the ladder: a draw among 7 figures has 7.
 *
 * @param purpose what it is for, in a player's words, such as "Quality"
 */
public record Roll(int sides, String purpose) {
    public Roll {
        if (sides < 1) {
            throw new IllegalArgumentException("a roll needs at least one side");
        }
    }

    public static Roll of(Die die, String purpose) {
        return new Roll(die.sides(), purpose);
    }

    public String words() {
        return purpose + " (D" + sides + ")";
    }

    /** A face that a player has typed, if the die has it. */
    public int checked(int face) {
        if (face < 1 || face > sides()) {
            throw new Refusal(words() + " cannot roll " + face + ".");
        }
        return face;
    }
}
