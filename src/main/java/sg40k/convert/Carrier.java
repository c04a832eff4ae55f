package sg40k.convert;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Die;
import sg40k.explain.Derived;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Group;
import sg40k.wh40k.Profile;
import sg40k.wh40k.VehicleGroup;

/**
 * Whoever or whatever has a weapon.
 *
 * @param number how many such carriers the unit has
 * @param steady what it is, if it needs no crew for a heavy weapon: "a Terminator"
 * @param equipment what it has that may help every weapon's aim
 * @param ecm a vehicle's, which its targeters give as fire control
 */
record Carrier(
        int number, int strength, Optional<String> steady, List<Equipment> equipment, Optional<Derived<Die>> ecm) {
    static final int ORDINARY_STRENGTH = 3;
    private static final Optional<String> VEHICLE = Optional.of("a vehicle");

    static Carrier onFoot(Group group) {
        Optional<String> steady =
                Kits.wears(group.kit(), Armour.Kind.TERMINATOR) ? Optional.of("a Terminator") : Optional.empty();
        return new Carrier(
                group.count(), group.profile().strength(), steady, Kits.equipment(group.kit()), Optional.empty());
    }

    static Carrier aboard(Group crew, int vehicles) {
        return new Carrier(
                crew.count() * vehicles,
                crew.profile().strength(),
                VEHICLE,
                Kits.equipment(crew.kit()),
                Optional.empty());
    }

    static Carrier vehicle(VehicleGroup vehicle, Derived<Die> ecm) {
        int strength = vehicle.profile()
                .walker()
                .map(Profile::strength)
                .orElse(vehicle.profile().ram());
        return new Carrier(vehicle.count(), strength, VEHICLE, Kits.equipment(vehicle.kit()), Optional.of(ecm));
    }
}
