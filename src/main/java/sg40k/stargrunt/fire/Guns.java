package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.state.Arms;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** Which of a unit's weapons are ready, and what firing them uses up. */
final class Guns {
    private Guns() {}

    /** Every mode that fires directly, in the order of the card. */
    static List<Gun> of(UnitState unit) {
        List<Gun> guns = new ArrayList<>();
        for (int place = 0; place < unit.figures().size(); place++) {
            FigureState figure = unit.figures().get(place);
            for (Weapon weapon : figure.figure().weapons()) {
                add(guns, unit, place, weapon, figure.arms(), obstacle(unit, figure, weapon));
            }
        }
        for (int place = 0; place < unit.vehicles().size(); place++) {
            VehicleState vehicle = unit.vehicles().get(place);
            for (Weapon weapon : vehicle.vehicle().weapons()) {
                add(guns, unit, place, weapon, vehicle.arms(), obstacle(unit, vehicle, weapon));
            }
        }
        return guns;
    }

    private static void add(
            List<Gun> guns, UnitState unit, int place, Weapon weapon, Arms arms, Optional<String> carrierObstacle) {
        boolean mounted = unit.isVehicle() && !Gun.isPersonal(weapon);
        for (Mode mode : weapon.modes()) {
            if (Gun.firesDirectly(mode)) {
                int ready = Math.min(arms.ready(weapon), rounds(unit, place, weapon, mode));
                Optional<String> obstacle = carrierObstacle.or(() -> obstacle(arms, weapon, mode, ready));
                guns.add(new Gun(place, weapon, mode, mounted, obstacle.isPresent() ? 0 : ready, obstacle));
            }
        }
    }

    private static Optional<String> obstacle(UnitState unit, FigureState figure, Weapon weapon) {
        if (!figure.canAct()) {
            return Optional.of("nobody is fit to fire it");
        }
        if (figure.figure().is(Figure.Mark.CANNOT_SHOOT)) {
            return Optional.of("its carrier cannot shoot");
        }
        return weapon.crewServed().value() && unit.is(Status.PACKED)
                ? Optional.of("packed, and must be set up first")
                : Optional.empty();
    }

    private static Optional<String> obstacle(UnitState unit, VehicleState vehicle, Weapon weapon) {
        if (!vehicle.canFire()) {
            return Optional.of(vehicle.isInAction() ? "its vehicle's systems are out" : "its vehicle is out of action");
        }
        if (Gun.isShutIn(weapon, vehicle.vehicle())) {
            return Optional.of("the crew cannot fire from a closed vehicle");
        }
        return unit.suppression() > 0 && Gun.isExternal(weapon)
                ? Optional.of("fired from outside the armour, which suppression forbids")
                : Optional.empty();
    }

    private static Optional<String> obstacle(Arms arms, Weapon weapon, Mode mode, int ready) {
        if (mode.blank() || mode.firepower().isEmpty()) {
            return Optional.of("its numbers are blank on the sheet");
        }
        if (ready > 0) {
            return Optional.empty();
        }
        if (arms.ready(weapon) > 0) {
            return Optional.of("no missiles of this kind are left");
        }
        return Optional.of(arms.isRecharging(weapon) ? "recharging" : "already fired in this activation");
    }

    /** How many rounds of this mode are within the carrier's reach: a squad shares its missiles. */
    static int rounds(UnitState unit, int carrier, Weapon weapon, Mode mode) {
        if (mode.missiles().isEmpty()) {
            return Integer.MAX_VALUE;
        }
        String ammunition = Arms.ammunition(weapon, mode);
        return unit.isVehicle() ? unit.vehicles().get(carrier).arms().missiles(ammunition) : unit.missiles(ammunition);
    }

    /** Marks one copy of each gun as fired, and spends its missile. */
    static UnitState spend(UnitState firer, List<Gun> guns) {
        UnitState unit = firer;
        for (Gun gun : guns) {
            unit = unit.isVehicle() ? spendFromVehicle(unit, gun) : spendFromFigure(unit, gun);
        }
        return unit;
    }

    private static UnitState spendFromFigure(UnitState unit, Gun gun) {
        FigureState figure = unit.figures().get(gun.carrier());
        UnitState fired =
                unit.withFigure(gun.carrier(), figure.with(figure.arms().fire(gun.weapon(), gun.mode())));
        return gun.mode().missiles().isPresent()
                ? fired.spendMissile(Arms.ammunition(gun.weapon(), gun.mode()))
                : fired;
    }

    private static UnitState spendFromVehicle(UnitState unit, Gun gun) {
        VehicleState vehicle = unit.vehicles().get(gun.carrier());
        Arms arms = vehicle.arms().fire(gun.weapon(), gun.mode());
        if (gun.mode().missiles().isPresent()) {
            String ammunition = Arms.ammunition(gun.weapon(), gun.mode());
            arms = arms.withMissiles(ammunition, arms.missiles(ammunition) - 1);
        }
        return unit.withVehicle(gun.carrier(), vehicle.with(arms));
    }
}
