package sg40k.scenario.table;

/** What a sector may be filled with. */
public enum Terrain {
    OPEN("Open ground", "no cover"),
    SCRUB("Scrub", "soft cover; light scrub to cross"),
    FIELDS("Fields", "hedges are soft cover; cultivated ground"),
    HILL("Hill", "blocks sight; the crest is hard cover; slopes"),
    ROUGH("Rocks", "hard cover; rough ground"),
    SWAMP("Swamp", "no cover; slow or closed to most"),
    LIGHT_WOODS("Light woods", "block sight; the edge is soft cover"),
    DENSE_WOODS("Dense woods", "block sight; soft cover; no vehicles"),
    RUINS("Ruins", "hard cover; rough ground"),
    BUILDINGS("Buildings", "block sight; hard cover");

    private final String words;
    private final String effect;

    Terrain(String words, String effect) {
        this.words = words;
        this.effect = effect;
    }

    public String words() {
        return words;
    }

    /** How we suggest that it is played. */
    public String effect() {
        return effect;
    }
}
