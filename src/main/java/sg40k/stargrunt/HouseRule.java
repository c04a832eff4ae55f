package sg40k.stargrunt;

/** A departure from the sources that players may switch on. Each key's default is the sources' own rule. */
public enum HouseRule {
    QUALITY_ROUNDED_TWICE(
            "quality", "rounded-once", "rounded-twice", false, "Each step of the quality formula is rounded up."),
    QUALITY_AS_PRINTED(
            "quality",
            "rounded-once",
            "as-printed",
            false,
            "Initiative counts by the formula as printed, which raises most troops."),
    ORDINARY_POWER_ARMOUR(
            "power-armour",
            "stargrunt",
            "ordinary",
            false,
            "Power armour does not double close combat scores or assault odds."),
    HEAVY_KILLS(
            "kill-result",
            "kills",
            "heavy-kills",
            true,
            "A kill result costs two wounds, unless a heavy weapon or missile fired alone."),
    DOUBLE_MONSTERS("monsters", "ordinary", "double", true, "Toughness 6 or more doubles the close combat score."),
    ANTI_TANK_STRENGTH(
            "anti-tank",
            "as-written",
            "strength",
            true,
            "Strength 8+ with damage 10+ is at least size 2; Strength 5 or less cannot pierce armour 2."),
    BATTERIES_TOGETHER(
            "batteries",
            "one-by-one",
            "together",
            true,
            "A unit's identical weapons fire at one target in one action."),
    CLOSE_COMBAT_GRENADES(
            "grenades",
            "firepower",
            "close-combat",
            false,
            "A single purchase of frag or krak gives the close combat shift.");

    private final String key;
    private final String standard;
    private final String value;
    private final boolean balanced;
    private final String rule;

    HouseRule(String key, String standard, String value, boolean balanced, String rule) {
        this.key = key;
        this.standard = standard;
        this.value = value;
        this.balanced = balanced;
        this.rule = rule;
    }

    public String key() {
        return key;
    }

    /** The key's value when no house rule is on. */
    public String standard() {
        return standard;
    }

    public String value() {
        return value;
    }

    /** Whether the balanced preset turns it on. */
    public boolean balanced() {
        return balanced;
    }

    public String rule() {
        return rule;
    }

    /** As a list writes it. */
    public String words() {
        return key + ": " + value;
    }
}
