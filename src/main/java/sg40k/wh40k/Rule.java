package sg40k.wh40k;

/** The Warhammer special rules that the conversion has a use for. Any other is a note. */
public enum Rule {
    IMMUNE_TO_PSYCHOLOGY("immune to psychology"),
    NO_BREAK_TESTS("no break tests"),
    SHAKEN_RULE("shaken rule"),
    FEAR("fear"),
    TERROR("terror"),
    INFILTRATE("infiltrate"),
    SNIPER("sniper"),
    /** Each heavy weapon that it takes comes with a targeter. */
    HEAVY_TARGETERS("heavy weapon targeters"),
    /** Not a living thing, so poisons do nothing. */
    UNLIVING("unliving");

    private final String words;

    Rule(String words) {
        this.words = words;
    }

    /** As a list or codex file writes it. */
    public String words() {
        return words;
    }
}
