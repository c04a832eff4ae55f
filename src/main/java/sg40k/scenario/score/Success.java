package sg40k.scenario.score;

/** How far a player carried out their mission. A major success stands in place of a minor one. */
public enum Success {
    MAJOR("Major success", 5),
    MINOR("Minor success", 3),
    NONE("No success", 0);

    private final String words;
    private final int points;

    Success(String words, int points) {
        this.words = words;
        this.points = points;
    }

    public String words() {
        return words;
    }

    public int points() {
        return points;
    }
}
