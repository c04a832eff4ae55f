package sg40k.stargrunt.state;

/** A figure's health. Only a fit figure acts. */
public enum Condition {
    FIT("fit"),
    /** Not yet treated. */
    WOUNDED("wounded"),
    STABILISED("stabilised"),
    /** Unhurt inside wrecked power armour, until a reorganise frees it. */
    TRAPPED("trapped in a wrecked suit"),
    DEAD("dead"),
    CAPTURED("captured"),
    /** Wounded, and taken off the table or left behind. */
    EVACUATED("wounded and gone"),
    /** Lost to attrition before the game, and so no loss in it. */
    ABSENT("absent");

    private final String words;

    Condition(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** Whether the figure is still with its unit, and so can be hit. */
    public boolean isLiving() {
        return this == FIT || this == TRAPPED || isWounded();
    }

    public boolean isWounded() {
        return this == WOUNDED || this == STABILISED;
    }

    /** Whether it counts as lost for victory points. */
    public boolean isLost() {
        return this != FIT && this != TRAPPED && this != ABSENT;
    }
}
