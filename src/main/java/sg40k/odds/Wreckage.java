package sg40k.odds;

import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Distribution;
import sg40k.stargrunt.fire.Harm;
import sg40k.stargrunt.fire.Penetration;
import sg40k.stargrunt.fire.Round;
import sg40k.stargrunt.fire.Shot;
import sg40k.stargrunt.fire.Success;

/** What the shots of one action have done to a vehicle. */
record Wreckage(Penetration worst, boolean immobilised, boolean systemsOut, boolean pierced) {
    static final Wreckage NONE = new Wreckage(Penetration.HELD, false, false, false);

    Wreckage plus(Wreckage other) {
        return new Wreckage(
                worst.compareTo(other.worst) >= 0 ? worst : other.worst,
                immobilised || other.immobilised,
                systemsOut || other.systemsOut,
                pierced || other.pierced);
    }

    boolean isKnockedOut() {
        return worst != Penetration.HELD;
    }

    static Distribution<Wreckage> of(Round round, Success hit) {
        if (hit == Success.FAILURE) {
            return Distribution.certain(NONE);
        }
        return Distribution.of(dice -> round.penetrate(hit, dice))
                .then(penetration -> penetration == Penetration.HELD
                        ? Distribution.of(dice -> round.glance(hit, dice)).map(Wreckage::glanced)
                        : Distribution.certain(new Wreckage(penetration, false, false, false)));
    }

    private static Wreckage glanced(Round.Glance glance) {
        return new Wreckage(
                Penetration.HELD, glance == Round.Glance.IMMOBILISED, glance == Round.Glance.SYSTEMS_OUT, false);
    }

    static Distribution<Wreckage> of(Shot.SmallArmsAtVehicle shot, Success success) {
        if (success != Success.MAJOR) {
            return Distribution.certain(NONE);
        }
        return Distribution.of(shot::pierce)
                .map(harm -> new Wreckage(
                        harm == Harm.KILL ? Penetration.DISABLED : Penetration.HELD, false, false, harm != Harm.NONE));
    }

    static FireOdds.OnVehicle odds(
            Distribution<Success> best, BigFraction suppressed, Distribution<Wreckage> wreckage, boolean smallArms) {
        return new FireOdds.OnVehicle(
                best.chanceOf(Success.FAILURE),
                best.chanceOf(Success.MINOR),
                best.chanceOf(Success.MAJOR),
                suppressed,
                wreckage.chance(done -> done.worst == Penetration.DESTROYED),
                wreckage.chance(done -> done.worst == Penetration.DISABLED),
                wreckage.chance(done -> done.worst == Penetration.HELD && done.immobilised),
                wreckage.chance(done -> done.worst == Penetration.HELD && done.systemsOut),
                smallArms ? Optional.of(wreckage.chance(Wreckage::pierced)) : Optional.empty());
    }
}
