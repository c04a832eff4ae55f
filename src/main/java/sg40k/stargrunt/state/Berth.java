package sg40k.stargrunt.state;

/** Where passengers ride: a unit's id, and which of its vehicles, from 0. */
public record Berth(String unit, int vehicle) {}
