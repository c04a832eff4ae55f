package sg40k.stargrunt;

/** The two weights of off-table support. */
public enum Support {
    LIGHT("Light Support"),
    MEDIUM("Medium Support");

    private final String words;

    Support(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
