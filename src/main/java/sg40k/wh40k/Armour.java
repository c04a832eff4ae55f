package sg40k.wh40k;

/**
 * Worn or natural armour, or a field, dodge or aura.
 *
 * @param save the score needed; of two saves, the worse
 * @param saveDice how many D6 the save is rolled on
 */
public record Armour(String name, Kind kind, int save, int saveDice) implements Wargear {
    public enum Kind {
        FLAK,
        MESH,
        /** Power and Chaos armour. */
        POWER,
        /** Aspect and Exarch armour. */
        ASPECT,
        TERMINATOR,
        /** Goes by its save. */
        OTHER,
        /** Not armour: a save that carries over. */
        FIELD
    }
}
