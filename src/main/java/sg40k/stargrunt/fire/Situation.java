package sg40k.stargrunt.fire;

import java.util.OptionalInt;

/**
 * What the table says about a shot, and the units' states do not.
 *
 * @param pick the place of the vehicle aimed at in its squadron, or of the figure that a sniper wants most
 * @param emplacedDecoy whether one covers the target, and has not been tried this turn
 * @param defensive final defensive fire, which a suppressed unit may give and which does not suppress
 */
public record Situation(
        double inches, Cover cover, Face face, OptionalInt pick, boolean emplacedDecoy, boolean defensive) {
    public static Situation at(double inches, Cover cover) {
        return new Situation(inches, cover, Face.FRONT, OptionalInt.empty(), false, false);
    }

    public Situation facing(Face struck) {
        return new Situation(inches, cover, struck, pick, emplacedDecoy, defensive);
    }

    public Situation picking(int place) {
        return new Situation(inches, cover, face, OptionalInt.of(place), emplacedDecoy, defensive);
    }

    public Situation withEmplacedDecoy() {
        return new Situation(inches, cover, face, pick, true, defensive);
    }

    public Situation asDefensiveFire() {
        return new Situation(inches, cover, face, pick, emplacedDecoy, true);
    }
}
