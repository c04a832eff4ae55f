package sg40k.convert;

import sg40k.stargrunt.Firepower;

/** The source halves many things, and always rounds up. */
final class Halves {
    private Halves() {}

    static int roundUp(int halves) {
        return Math.floorDiv(halves + 1, 2);
    }

    /** "3" or "3.5". */
    static String words(int halves) {
        return new Firepower.PerFigure(halves).words();
    }
}
