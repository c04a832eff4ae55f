package sg40k.stargrunt.fire;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.VehicleState;
import sg40k.stargrunt.state.VehicleState.Damage;

/** The hits of one attack on one vehicle. The test to bail out is not taken here. */
public final class VehicleHits {
    private VehicleHits() {}

    /** Rolls each minor or major hit. The occupants roll once, for the worst that befalls the vehicle. */
    public static Outcome<Target> take(Target target, int place, Round round, List<Success> hits, Dice dice) {
        Steps steps = new Steps();
        VehicleState before = target.unit().vehicles().get(place);
        VehicleState vehicle = before;
        for (Success hit : hits) {
            if (hit != Success.FAILURE && vehicle.damage() != Damage.DESTROYED) {
                vehicle = steps.take(strike(vehicle, round, hit, new ToldDice(dice, vehicle.name())));
            }
        }
        Target struck = target.with(target.unit().withVehicle(place, vehicle));
        if (!vehicle.isKnockedOut() || vehicle.damage() == before.damage()) {
            return steps.end(struck);
        }
        int score = vehicle.damage() == Damage.DESTROYED ? 2 * round.size() : round.size();
        return steps.end(steps.take(Occupants.escape(struck, place, score, dice)));
    }

    private static Outcome<VehicleState> strike(VehicleState vehicle, Round round, Success hit, ToldDice told) {
        Optional<Round.Scores> scores = round.scores(hit, told);
        Penetration penetration = scores.map(Round.Scores::result).orElse(Penetration.HELD);
        String sums = scores.map(both -> ", " + both.impact() + " against " + both.armour())
                .orElse("");
        String first = told.sentence(
                penetration.words() + (hit == Success.MAJOR ? " (a major hit" : " (a minor hit") + sums + ")");
        if (penetration != Penetration.HELD) {
            return Outcome.of(
                    vehicle.damaged(penetration == Penetration.DESTROYED ? Damage.DESTROYED : Damage.DISABLED), first);
        }
        if (vehicle.isKnockedOut() || Building.is(vehicle)) {
            return Outcome.of(vehicle, first);
        }
        Round.Glance glance = round.glance(hit, told);
        VehicleState after = switch (glance) {
            case NOTHING -> vehicle;
            case IMMOBILISED -> vehicle.damaged(Damage.IMMOBILISED);
            case SYSTEMS_OUT -> vehicle.with(VehicleState.Mark.SYSTEMS_OUT, true);
        };
        return Outcome.of(after, first, told.sentence(glance.words()));
    }

    /** The impact roll that a major success with small arms earns. */
    static Outcome<Target> pepper(Target target, int place, Shot.SmallArmsAtVehicle shot, Dice dice) {
        VehicleState vehicle = target.unit().vehicles().get(place);
        ToldDice told = new ToldDice(dice, vehicle.name());
        Harm harm = shot.pierce(told);
        if (harm == Harm.NONE) {
            return Outcome.of(target, told.sentence(Penetration.HELD.words()));
        }
        boolean disabled = harm == Harm.KILL;
        Target struck =
                disabled ? target.with(target.unit().withVehicle(place, vehicle.damaged(Damage.DISABLED))) : target;
        return Outcome.of(struck, told.sentence(disabled ? "pierced and disabled" : "pierced"))
                .then(pierced -> Occupants.underSmallArms(pierced, place, dice));
    }
}
