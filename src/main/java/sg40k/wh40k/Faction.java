package sg40k.wh40k;

/** An army book, such as Ultramarines, and the people that it belongs to. */
public record Faction(String name, Race race) {
    public static final Faction UNKNOWN = new Faction("Unknown", Race.UNKNOWN);

    public enum Race {
        SPACE_MARINES,
        ELDAR,
        SQUATS,
        IMPERIAL_GUARD,
        CHAOS,
        ORKS,
        SISTERS_OF_BATTLE,
        IMPERIAL_AGENTS,
        ASSASSINS,
        GENESTEALER_CULTS,
        NECRONS,
        TYRANIDS,
        UNKNOWN
    }
}
