package sg40k.scenario;

import sg40k.explain.Refusal;

/** One of the two sides. */
public enum Player {
    ONE,
    TWO;

    public static Player numbered(int number) {
        if (number != 1 && number != 2) {
            throw new Refusal("A player is 1 or 2, not " + number + ".");
        }
        return number == 1 ? ONE : TWO;
    }

    public int number() {
        return this == ONE ? 1 : 2;
    }

    public Player other() {
        return this == ONE ? TWO : ONE;
    }

    public String words() {
        return "Player " + number();
    }
}
