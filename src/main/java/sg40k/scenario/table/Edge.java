package sg40k.scenario.table;

import java.util.Locale;

/** The long edge that a player sits at. */
public enum Edge {
    NORTH,
    SOUTH;

    public String words() {
        return name().toLowerCase(Locale.ROOT);
    }
}
