package sg40k.stargrunt;

import sg40k.dice.Die;

/** What Stargrunt calls each quality die, and its counter's colour. */
public enum Quality {
    UNTRAINED("Untrained", "yellow"),
    GREEN("Green", "green"),
    REGULAR("Regular", "blue"),
    VETERAN("Veteran", "orange"),
    ELITE("Elite", "red");

    /** The score on the quality die that passes the initiative test. */
    public static final int INITIATIVE_TEST = 5;

    private final String words;
    private final String colour;

    Quality(String words, String colour) {
        this.words = words;
        this.colour = colour;
    }

    public static Quality of(Die die) {
        return values()[die.rung()];
    }

    public String words() {
        return words;
    }

    public String colour() {
        return colour;
    }
}
