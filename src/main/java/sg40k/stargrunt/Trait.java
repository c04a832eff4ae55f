package sg40k.stargrunt;

/** A unit's special rule. */
public enum Trait {
    NO_SUPPRESSION("no-suppression", "Never suppressed", "Takes no suppression markers and never panics."),
    NO_CONFIDENCE("no-confidence", "No confidence marker", "Takes no confidence tests and never panics."),
    SHAKEN_RULE(
            "shaken-rule",
            "Shaken rule",
            "Each time it falls to Shaken, it ignores the next level that it would lose."),
    TERROR("terror", "Terror", "Doubles the threat level of a unit that it assaults."),
    POWER_ARMOUR("power-armour", "Power armour", "Doubles its close combat score and counts double for assault odds."),
    INFILTRATE("infiltrate", "Infiltrates", "Deploys by Warhammer's infiltration rule."),
    PSYKER("psyker", "Psyker", "Acts in the psychic phase, which is played by the Warhammer rules.");

    private final String key;
    private final String words;
    private final String rule;

    Trait(String key, String words, String rule) {
        this.key = key;
        this.words = words;
        this.rule = rule;
    }

    /** Its name in JSON. */
    public String key() {
        return key;
    }

    public String words() {
        return words;
    }

    public String rule() {
        return rule;
    }
}
