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
            case D4 -> "10,1 19.2,17.2 0.8,17.2";
            case D6 -> "3.2,3.4 16.8,3.4 16.8,17 3.2,17";
            case D8 -> "10,1.2 19,10.2 10,19.2 1,10.2";
            case D10 -> "10,0.6 19.4,9 19.4,14 10,19 0.6,14 0.6,9";
            case D12 -> "10,0.9 19.3,7.6 15.8,18.3 4.2,18.3 0.7,7.6";
        };
    }

    /** How far down the number stands, so that it looks centred. */
    public static double baseline(Die die) {
        return switch (die) {
            case D4 -> 15;
            case D10, D12 -> 14.3;
            default -> 13.9;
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
