package sg40k.scenario.table;

/** A marker's place in its row, as its player sees it. */
public enum Column {
    LEFT,
    CENTRE,
    RIGHT
}
