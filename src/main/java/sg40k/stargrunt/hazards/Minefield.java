package sg40k.stargrunt.hazards;

import java.util.List;
import java.util.stream.IntStream;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Vehicle;
import sg40k.stargrunt.fire.Cover;
import sg40k.stargrunt.fire.Harm;
import sg40k.stargrunt.fire.Occupants;
import sg40k.stargrunt.fire.Target;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** A minefield, 3" in radius, which stays until it is cleared. */
public record Minefield(Kind kind, Blast onTroops, Blast onVehicles) {
    /** Stargrunt's own mine, for a field that was not bought as a kind of grenade. */
    public static final Blast MINE = Blast.plain("Mine", Die.D10);

    public enum Kind {
        ANTI_PERSONNEL("anti-personnel", 3),
        MIXED("mixed", 2),
        ANTI_VEHICLE("anti-vehicle", 0);

        private final String words;
        private final int hitsUpTo;

        Kind(String words, int hitsUpTo) {
            this.words = words;
            this.hitsUpTo = hitsUpTo;
        }

        public String words() {
            return words;
        }
    }

    /** The figures or vehicles at these places go into the field. */
    public Outcome<Target> enter(Target target, List<Integer> places, HouseRules rules, Dice dice) {
        Steps steps = new Steps();
        UnitState unit = target.unit();
        steps.say(unit.label() + " enters a minefield (" + kind.words + ").");
        if (!unit.isVehicle()) {
            List<Integer> hit = kind.hitsUpTo > 0 ? steps.take(tread(unit, places, dice)) : List.of();
            return steps.end(
                    hit.isEmpty()
                            ? target
                            : steps.take(new Burst(onTroops, hit, Cover.OPEN, true).hazard(target, rules, dice)));
        }
        Target struck = target;
        for (int place : places) {
            String name = unit.vehicles().get(place).name();
            if (kind == Kind.ANTI_VEHICLE
                    || (kind == Kind.MIXED
                            && steps.take(Check.onD6("A mine under " + name, 3).roll(dice)))) {
                struck = steps.take(blowUp(struck, place, dice));
            }
        }
        return steps.end(struck);
    }

    private Outcome<List<Integer>> tread(UnitState unit, List<Integer> places, Dice dice) {
        List<Check> checks = places.stream()
                .map(place -> new Check(
                        unit.figures().get(place).name() + ", avoiding the mines", unit.quality(), kind.hitsUpTo))
                .toList();
        return Outcome.together(checks, dice, Check::roll)
                .map(avoids -> IntStream.range(0, places.size())
                        .filter(each -> !avoids.get(each))
                        .mapToObj(places::get)
                        .toList());
    }

    /** An engineer vehicle clears the field, and is attacked by it if its quality die rolls 1. */
    public Outcome<Target> clear(Target engineers, int place, Dice dice) {
        UnitState unit = engineers.unit();
        return new Check(unit.label() + ", clearing mines safely", unit.quality(), 1)
                .roll(dice)
                .then(safe -> safe ? Outcome.of(engineers) : blowUp(engineers, place, dice))
                .then(after -> Outcome.of(after, "The minefield is cleared."));
    }

    private Outcome<Target> blowUp(Target target, int place, Dice dice) {
        VehicleState vehicle = target.unit().vehicles().get(place);
        if (onVehicles.vehicleImpact().isEmpty()) {
            return Outcome.of(target, onVehicles.name() + " cannot harm " + vehicle.name() + ".");
        }
        Vehicle.Mobility mobility = vehicle.vehicle().mobility().value();
        Die suspension = mobility == Vehicle.Mobility.GRAV || mobility == Vehicle.Mobility.WALKER ? Die.D12 : Die.D10;
        List<Integer> faces = dice.roll(List.of(
                Roll.of(onVehicles.vehicleImpact().get(), "Mine's impact"),
                Roll.of(suspension, vehicle.name() + ", suspension")));
        VehicleState.Damage damage = switch (Harm.of(faces.get(0), faces.get(1))) {
            case NONE -> VehicleState.Damage.NONE;
            case WOUND -> VehicleState.Damage.IMMOBILISED;
            case KILL -> VehicleState.Damage.DISABLED;
        };
        Outcome<Target> struck = Outcome.of(
                target.with(target.unit().withVehicle(place, vehicle.damaged(damage))),
                "The mine rolls " + faces.get(0) + " against " + faces.get(1) + " on suspension " + suspension + ": "
                        + vehicle.name() + " is "
                        + vehicle.damaged(damage).damage().words() + ".");
        return damage == VehicleState.Damage.DISABLED
                ? struck.then(wreck -> Occupants.escape(wreck, place, Traps.isSoftskin(vehicle) ? 4 : 2, dice))
                : struck;
    }
}
