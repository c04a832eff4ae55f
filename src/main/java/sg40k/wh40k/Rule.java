package sg40k.wh40k;

/** The Warhammer special rules that the conversion has a use for. Any other is a note. */
public enum Rule {
    IMMUNE_TO_PSYCHOLOGY,
    NO_BREAK_TESTS,
    SHAKEN_RULE,
    FEAR,
    TERROR,
    INFILTRATE,
    SNIPER,
    /** Not a living thing, so poisons do nothing. */
    UNLIVING
}
