package sg40k.sheets.print;

import sg40k.dice.Die;
import sg40k.stargrunt.Quality;

/** The outline of each die, and the colours of the quality counters. */
public final class DieShape {
    /** The side of the square that an outline is drawn in. */
    public static final int BOX = 20;

    public static final String INK = "#1b1f27";
    public static final String PAPER = "#ffffff";

    private DieShape() {}

    /** The corners, as an SVG polygon lists them. */
    public static String points(Die die) {
        return switch (die) {
            case D4 -> "10,0.9 19.3,16.9 0.7,16.9";
            case D6 -> "3,3.3 17,3.3 17,17.3 3,17.3";
            case D8 -> "10,1.2 19,10.2 10,19.2 1,10.2";
            case D10 -> "10,0.7 19.2,9.4 19.2,13.2 10,19.3 0.8,13.2 0.8,9.4";
            case D12 -> "10,0.9 19.3,7.6 15.8,18.3 4.2,18.3 0.7,7.6";
        };
    }

    /** A tint of the counter's colour, light enough for a black number to be read on it in grey. */
    public static String tint(Die quality) {
        return switch (Quality.of(quality)) {
            case UNTRAINED -> "#fbe960";
            case GREEN -> "#93d68f";
            case REGULAR -> "#94c2f5";
            case VETERAN -> "#fbb560";
            case ELITE -> "#f58a84";
        };
    }
}
