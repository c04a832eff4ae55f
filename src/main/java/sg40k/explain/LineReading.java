package sg40k.explain;

/** How one line of a list was taken, in words: "a unit: Tactical Squad", "skipped as a heading". */
public record LineReading(int line, String text, String reading) {}
