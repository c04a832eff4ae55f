package sg40k.stargrunt;

/** A unit's special rule. */
public enum Trait {
    NO_SUPPRESSION("Never suppressed", "Takes no suppression markers and never panics."),
    NO_CONFIDENCE("No confidence marker", "Takes no confidence tests and never panics."),
    SHAKEN_RULE("Shaken rule", "Each time it falls to Shaken, it ignores the next level that it would lose."),
    TERROR("Terror", "Doubles the threat level of a unit that it assaults."),
    POWER_ARMOUR("Power armour", "Doubles its close combat score and counts double for assault odds."),
    INFILTRATE("Infiltrates", "Deploys by Warhammer's infiltration rule."),
    PSYKER("Psyker", "Acts in the psychic phase, which is played by the Warhammer rules.");

    private final String words;
    private final String rule;

    Trait(String words, String rule) {
        this.words = words;
        this.rule = rule;
    }

    public String words() {
        return words;
    }

    public String rule() {
        return rule;
    }
}
