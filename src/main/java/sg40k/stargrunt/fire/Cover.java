package sg40k.stargrunt.fire;

/** What a target stands behind. It shifts the range die, and infantry's armour die too. */
public enum Cover {
    OPEN(0, "in the open"),
    SOFT(1, "in soft cover"),
    HARD(2, "in hard cover");

    private final int shift;
    private final String words;

    Cover(int shift, String words) {
        this.shift = shift;
        this.words = words;
    }

    public int shift() {
        return shift;
    }

    /** Such as "in soft cover". */
    public String words() {
        return words;
    }
}
