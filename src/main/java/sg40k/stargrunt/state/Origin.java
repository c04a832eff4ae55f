package sg40k.stargrunt.state;

/**
 * Which figure or vehicle of the army list this is, wherever it now serves.
 *
 * @param unit the id of the unit whose card it is on
 * @param number its place on that card, from 0, counting every figure or vehicle
 */
public record Origin(String unit, int number) {}
