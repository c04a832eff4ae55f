package sg40k.stargrunt;

/** How fresh a side is, which sets its starting confidence and the most that a rally restores. */
public enum Fatigue {
    FRESH("Fresh", Confidence.CONFIDENT),
    TIRED("Tired", Confidence.STEADY),
    EXHAUSTED("Exhausted", Confidence.SHAKEN);

    private final String words;
    private final Confidence ceiling;

    Fatigue(String words, Confidence ceiling) {
        this.words = words;
        this.ceiling = ceiling;
    }

    public String words() {
        return words;
    }

    public Confidence ceiling() {
        return ceiling;
    }
}
