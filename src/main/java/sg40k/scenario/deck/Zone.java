package sg40k.scenario.deck;

/** How far from their own edge a player's prepositioned units may stand. */
public enum Zone {
    NONE,
    BASELINE,
    THIRD,
    HALF;

    private static final int BASELINE_INCHES = 6;

    public int inches(int tableDepth) {
        return switch (this) {
            case NONE -> 0;
            case BASELINE -> BASELINE_INCHES;
            case THIRD -> tableDepth / 3;
            case HALF -> tableDepth / 2;
        };
    }

    /** For a card that is not yet on any table. */
    public String words() {
        return switch (this) {
            case NONE -> "off the table";
            case BASELINE -> "within " + BASELINE_INCHES + "\" of your edge";
            case THIRD -> "your third of the table";
            case HALF -> "your half of the table";
        };
    }
}
