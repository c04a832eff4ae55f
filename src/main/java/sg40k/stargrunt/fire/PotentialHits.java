package sg40k.stargrunt.fire;

import sg40k.dice.Die;

/** The total of the firer's dice divided by the range die's faces. A remainder may give one more hit. */
public record PotentialHits(int whole, int remainder) {
    public static PotentialHits of(int total, Die rangeDie) {
        return new PotentialHits(total / rangeDie.sides(), total % rangeDie.sides());
    }

    /** The hits once the range die has been rolled again for the remainder. */
    public int with(int face) {
        return face <= remainder ? whole + 1 : whole;
    }
}
