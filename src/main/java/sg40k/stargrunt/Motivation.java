package sg40k.stargrunt;

/** A side's mission motivation. */
public enum Motivation {
    LOW("Low"),
    MEDIUM("Medium"),
    HIGH("High");

    private final String words;

    Motivation(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
