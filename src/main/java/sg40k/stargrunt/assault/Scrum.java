package sg40k.stargrunt.assault;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.state.Copies;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** The units in a close combat while it is fought, and who among them is down. Unit 0 is the defender. */
final class Scrum {
    static final int DEFENDER = 0;

    /** A figure or walker, by its unit's place in the scrum and its own in that unit. */
    record Who(int unit, int place) {}

    private final List<UnitState> units;
    private final List<Integer> startingStrength;
    private final Set<Who> down = new LinkedHashSet<>();
    private final Set<Integer> withdrawn = new HashSet<>();

    Scrum(UnitState defender, List<UnitState> attackers) {
        units = new ArrayList<>(Copies.joined(List.of(defender), attackers));
        startingStrength = IntStream.range(0, units.size())
                .mapToObj(unit -> standing(unit).size())
                .toList();
    }

    UnitState unit(int unit) {
        return units.get(unit);
    }

    void set(int unit, UnitState state) {
        units.set(unit, state);
    }

    List<UnitState> attackers() {
        return units.subList(1, units.size());
    }

    /** Every unit of one side, whether or not it is still fighting. */
    List<Integer> side(boolean attacking) {
        return attacking ? IntStream.range(1, units.size()).boxed().toList() : List.of(DEFENDER);
    }

    List<Who> standing(int unit) {
        UnitState state = units.get(unit);
        return IntStream.range(0, state.figures().size() + state.vehicles().size())
                .filter(place -> state.isVehicle()
                        ? Charge.isWalker(state.vehicles().get(place))
                        : state.figures().get(place).isFit())
                .mapToObj(place -> new Who(unit, place))
                .filter(who -> !down.contains(who))
                .toList();
    }

    List<Who> fighting(boolean attacking) {
        return side(attacking).stream()
                .filter(this::isFighting)
                .flatMap(unit -> standing(unit).stream())
                .toList();
    }

    boolean isFighting(int unit) {
        return !withdrawn.contains(unit) && !standing(unit).isEmpty();
    }

    int fallen(int unit) {
        return startingStrength.get(unit) - standing(unit).size();
    }

    void withdraw(int unit) {
        withdrawn.add(unit);
    }

    void knockDown(Who who) {
        down.add(who);
    }

    List<Who> down() {
        return List.copyOf(down);
    }

    boolean isWalker(Who who) {
        return units.get(who.unit).isVehicle();
    }

    FigureState figure(Who who) {
        return units.get(who.unit).figures().get(who.place);
    }

    void set(Who who, FigureState figure) {
        set(who.unit, units.get(who.unit).withFigure(who.place, figure));
    }

    VehicleState walker(Who who) {
        return units.get(who.unit).vehicles().get(who.place);
    }

    List<Weapon> weapons(Who who) {
        return isWalker(who)
                ? walker(who).vehicle().weapons()
                : figure(who).figure().weapons();
    }

    boolean carries(Who who, Effect effect) {
        return weapons(who).stream().anyMatch(weapon -> weapon.has(effect));
    }

    /** Both sides may have a "Space Marine 2", so the defender's are named as such. */
    String name(Who who) {
        return (isWalker(who) ? walker(who).name() : figure(who).name()) + (who.unit == DEFENDER ? " (defending)" : "");
    }
}
