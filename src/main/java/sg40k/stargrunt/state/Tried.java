package sg40k.stargrunt.state;

/** A unit after it has tried something, and whether that came off. */
public record Tried(UnitState unit, boolean passed) {}
