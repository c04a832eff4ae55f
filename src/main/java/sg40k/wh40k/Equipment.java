package sg40k.wh40k;

/** Wargear that is neither weapon nor armour. Most of it carries over by name alone. */
public record Equipment(String name, Use use) implements Wargear {
    public enum Use {
        TARGETER,
        /** A further aid to fire control, such as a range finder. */
        FIRE_AID,
        SCANNER,
        /** Jump packs, wings or a warp jump generator. */
        JUMP,
        MEDIC,
        PSYCHIC_POWER,
        DECOY_LAUNCHER,
        /** Known, and carried over by name. */
        OTHER,
        /** Not in any codex: carried over by name, with a notice. */
        UNKNOWN
    }
}
