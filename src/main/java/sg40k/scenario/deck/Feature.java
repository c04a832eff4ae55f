package sg40k.scenario.deck;

/** Terrain that a card calls for. Each is spread over a row or the whole road, so it gives no objective away. */
public enum Feature {
    RIVER("A river, 3\" wide, runs from side to side between the middle and far markers, in place of any stream. The"
            + " road has a bridge. Elsewhere it is open water: a ford (difficult going) is found on a 1 on a D6."),
    ROAD("The road from your edge to the enemy's must be unbroken, with a bridge over any water."),
    TRENCHES("A trench (hard cover) for one squad at each of your near markers."),
    BARRICADE("A barricade (hard cover, difficult going) across the road at your near centre marker. A unit in"
            + " contact clears it by spending both actions."),
    THICKETS("A thicket (soft cover) big enough for a squad at each of your near markers."),
    COMPOUNDS("A small building (hard cover) at each of your far markers."),
    WRECKAGE("Wreckage (hard cover) at each of the middle markers.");

    private final String rule;

    Feature(String rule) {
        this.rule = rule;
    }

    public String rule() {
        return rule;
    }
}
