package sg40k.scenario.table;

import java.util.Locale;

/** A row of three markers, as its player sees it. */
public enum Row {
    NEAR,
    MIDDLE,
    FAR;

    public String words() {
        return name().toLowerCase(Locale.ROOT);
    }
}
