package sg40k.stargrunt.state;

/** Something lasting that has happened to one figure. */
public enum Affliction {
    IMMOBILISED("cannot move", false),
    UNARMOURED("out of its armour", false),
    LANCE_SPENT("lance discarded", false),
    SHRIEKER("poisoned by a shrieker", true),
    CHOKED("choking this turn", true),
    HALLUCINATING("hallucinating", true),
    DAZZLED("blind for a turn", true),
    /** Dazzled after its unit had acted, so that the turn it loses is the next. */
    DAZZLED_NEXT("blind until the end of next turn", true),
    BLINDED("blind", true),
    SCARED("scared", false);

    private final String words;
    private final boolean disabling;

    Affliction(String words, boolean disabling) {
        this.words = words;
        this.disabling = disabling;
    }

    public String words() {
        return words;
    }

    /** Whether it stops the figure from firing or doing anything else of use. */
    public boolean disabling() {
        return disabling;
    }
}
