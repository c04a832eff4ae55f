package sg40k.scenario.table;

/** A spot on the table, in inches east and south of its north-west corner. */
public record Point(double x, double y) {}
