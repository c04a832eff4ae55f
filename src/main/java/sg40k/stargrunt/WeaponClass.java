package sg40k.stargrunt;

/** Which of Stargrunt's procedures a weapon follows. */
public enum WeaponClass {
    SMALL_ARM("small-arm", "small arm"),
    SAW("saw", "SAW"),
    HEAVY("heavy", "heavy"),
    MISSILE("missile", "missile"),
    ARTILLERY("artillery", "artillery"),
    GRENADE("grenade", "grenade"),
    CLOSE_COMBAT("close-combat", "close combat"),
    UNUSED("unused", "not used");

    private final String key;
    private final String words;

    WeaponClass(String key, String words) {
        this.key = key;
        this.words = words;
    }

    /** Whether it has a size and fire control: a heavy weapon, a missile or artillery. */
    public boolean isHeavy() {
        return this == HEAVY || this == MISSILE || this == ARTILLERY;
    }

    /** Its name in JSON. */
    public String key() {
        return key;
    }

    public String words() {
        return words;
    }
}
