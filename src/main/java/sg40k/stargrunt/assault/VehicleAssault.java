package sg40k.stargrunt.assault;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.explain.Derived;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.WeaponClass;
import sg40k.stargrunt.fire.Face;
import sg40k.stargrunt.fire.Round;
import sg40k.stargrunt.fire.Success;
import sg40k.stargrunt.fire.Target;
import sg40k.stargrunt.fire.VehicleHits;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** A blow struck at a vehicle in contact. Neither source has this: it is our extension. */
public final class VehicleAssault {
    private record Blow(String weapon, Mode mode, Die impact) {
        int size() {
            return mode.size().map(Derived::value).orElse(1);
        }

        boolean isMelta() {
            return mode.has(Effect.MELTA_BOMB);
        }

        int force() {
            return impact.sides() * size() * (isMelta() ? 2 : 1);
        }
    }

    private VehicleAssault() {}

    /** The one attack of a unit that reaches a vehicle which does not fight. */
    public static Outcome<Target> attack(UnitState attacker, Target target, int place, HouseRules rules, Dice dice) {
        List<Weapon> weapons = Stream.concat(
                        attacker.figures().stream()
                                .filter(FigureState::canAct)
                                .flatMap(figure -> figure.figure().weapons().stream()),
                        attacker.vehicles().stream()
                                .filter(Charge::isWalker)
                                .flatMap(walker -> walker.vehicle().weapons().stream()))
                .toList();
        return strike(attacker.label(), weapons, target, place, rules, dice);
    }

    /** A minor hit on the side armour from the strongest of these weapons, or a major one from a melta bomb. */
    static Outcome<Target> strike(
            String who, List<Weapon> weapons, Target target, int place, HouseRules rules, Dice dice) {
        VehicleState vehicle = target.unit().vehicles().get(place);
        Optional<Blow> strongest = blows(weapons).max(Comparator.comparingInt(Blow::force));
        if (strongest.isEmpty()) {
            return Outcome.of(target, who + " has nothing that can harm " + vehicle.name() + ".");
        }
        Blow blow = strongest.get();
        Round round = Round.of(blow.impact, blow.size(), blow.mode.strength(), vehicle.vehicle(), Face.SIDE, rules);
        return Outcome.of(
                        target,
                        who + " strikes the side of " + vehicle.name() + " with " + blow.weapon + " (our extension).")
                .then(same -> VehicleHits.take(
                        same, place, round, List.of(blow.isMelta() ? Success.MAJOR : Success.MINOR), dice));
    }

    /** The impact of a melta bomb among these weapons. */
    static Optional<Die> meltaBomb(List<Weapon> weapons) {
        return blows(weapons).filter(Blow::isMelta).map(Blow::impact).findFirst();
    }

    // Missiles and shells cannot be used at arm's length.
    private static Stream<Blow> blows(List<Weapon> weapons) {
        return weapons.stream()
                .flatMap(weapon -> weapon.modes().stream()
                        .filter(mode -> !mode.is(WeaponClass.MISSILE)
                                && !mode.is(WeaponClass.ARTILLERY)
                                && !mode.is(WeaponClass.UNUSED))
                        .flatMap(mode ->
                                mode.impact().stream().map(impact -> new Blow(weapon.name(), mode, impact.value()))));
    }
}
