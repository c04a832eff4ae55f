package sg40k.stargrunt.support;

import sg40k.stargrunt.Support;

/** Stargrunt's own kinds of off-table support. Air and orbital strikes have no stated burst, so theirs are ours. */
public enum Battery {
    LIGHT_MORTARS("Light mortars", Request.Source.ARTILLERY, Support.LIGHT, 3),
    MEDIUM_MORTARS("Medium mortars or light guns", Request.Source.ARTILLERY, Support.LIGHT, 4),
    FIELD_GUNS("Heavy mortars or field guns", Request.Source.ARTILLERY, Support.LIGHT, 6),
    SUPER_HEAVY("Super-heavy guns", Request.Source.ARTILLERY, Support.MEDIUM, 10),
    AIRCRAFT("Air strike", Request.Source.AIR, Support.MEDIUM, 6),
    ORBITAL("Orbital fire", Request.Source.ORBITAL, Support.MEDIUM, 10);

    private final String words;
    private final Request.Source source;
    private final Support weight;
    private final int radius;

    Battery(String words, Request.Source source, Support weight, int radius) {
        this.words = words;
        this.source = source;
        this.weight = weight;
        this.radius = radius;
    }

    public String words() {
        return words;
    }

    public Request.Source source() {
        return source;
    }

    public Support weight() {
        return weight;
    }

    /** Of each burst, in inches. */
    public int radius() {
        return radius;
    }
}
