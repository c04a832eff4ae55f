package sg40k.stargrunt;

/** Which of Stargrunt's procedures a weapon follows. */
public enum WeaponClass {
    SMALL_ARM("small arm"),
    SAW("SAW"),
    HEAVY("heavy"),
    MISSILE("missile"),
    ARTILLERY("artillery"),
    GRENADE("grenade"),
    CLOSE_COMBAT("close combat"),
    UNUSED("not used");

    private final String words;

    WeaponClass(String words) {
        this.words = words;
    }

    /** Whether it has a size and fire control: a heavy weapon, a missile or artillery. */
    public boolean isHeavy() {
        return this == HEAVY || this == MISSILE || this == ARTILLERY;
    }

    public String words() {
        return words;
    }
}
