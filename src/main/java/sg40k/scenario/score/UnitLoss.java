package sg40k.scenario.score;

import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.stargrunt.Unit;

/**
 * What has become of one unit.
 *
 * @param lost figures killed or wounded, treated or not; or vehicles disabled or destroyed
 * @param immobilised vehicles that are immobilised and no worse
 */
public record UnitLoss(int lost, int immobilised, boolean routed) {
    public static final UnitLoss NONE = new UnitLoss(0, 0, false);

    public UnitLoss {
        if (lost < 0 || immobilised < 0) {
            throw new Refusal("Losses cannot be below 0.");
        }
    }

    public UnitLoss plus(UnitLoss more) {
        return new UnitLoss(lost + more.lost, immobilised + more.immobilised, routed || more.routed);
    }

    /** The part of the unit that counts as lost. */
    BigFraction shareOf(Unit unit) {
        if (immobilised > 0 && unit.vehicles().isEmpty()) {
            throw new Refusal(unit.label() + " has no vehicle to be immobilised.");
        }
        if (lost + immobilised > unit.strength()) {
            throw new Refusal(unit.label() + " has " + Words.count(unit.strength(), noun(unit)) + ", so it cannot lose "
                    + (lost + immobilised) + ".");
        }
        return routed ? BigFraction.ONE : BigFraction.of(2 * lost + immobilised, 2 * Math.max(1, unit.strength()));
    }

    String words(Unit unit) {
        if (routed) {
            return "routed";
        }
        String strength = " of " + Words.count(unit.strength(), noun(unit));
        String halves = " immobilised (half value)";
        if (lost == 0) {
            return immobilised + strength + halves;
        }
        return lost + strength + " lost" + (immobilised == 0 ? "" : " and " + immobilised + halves);
    }

    private static String noun(Unit unit) {
        return unit.vehicles().isEmpty() ? "figure" : "vehicle";
    }
}
