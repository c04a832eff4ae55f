package sg40k.stargrunt.state;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sg40k.dice.Die;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.Fatigue;
import sg40k.stargrunt.Motivation;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.Unit;

/**
 * A unit in play. A character that has joined it is among its figures, and the character's own unit is then empty.
 *
 * @param id the unit's id; a detachment has one of its own
 * @param label what players call it
 */
public record UnitState(
        String id,
        String label,
        Unit unit,
        List<FigureState> figures,
        List<VehicleState> vehicles,
        Nerve nerve,
        Set<Status> statuses,
        Optional<Berth> aboard) {
    public UnitState {
        figures = List.copyOf(figures);
        vehicles = List.copyOf(vehicles);
        statuses = Copies.ordered(statuses);
    }

    /** At full strength, of medium motivation and fresh. */
    public static UnitState fresh(Unit unit) {
        return fresh(unit, Motivation.MEDIUM, Fatigue.FRESH);
    }

    public static UnitState fresh(Unit unit, Motivation motivation, Fatigue fatigue) {
        return FullStrength.of(unit, motivation, fatigue);
    }

    public Die quality() {
        return nerve.quality();
    }

    public int leadership() {
        return nerve.leadership();
    }

    public Confidence confidence() {
        return nerve.confidence();
    }

    public int suppression() {
        return nerve.suppression();
    }

    public boolean is(Status status) {
        return statuses.contains(status);
    }

    public boolean has(Trait trait) {
        return unit.has(trait);
    }

    public boolean isVehicle() {
        return !vehicles.isEmpty();
    }

    /** A character or sniper by itself, which has no confidence level and is harder to hit. */
    public boolean isIndependent() {
        return figures.size() == 1 && (unit.kind() == Unit.Kind.CHARACTER || unit.kind() == Unit.Kind.SNIPER);
    }

    /** The fit figures, or the vehicles in action. */
    public int strength() {
        int strength = count(FigureState::isFit);
        for (VehicleState vehicle : vehicles) {
            strength += vehicle.isInAction() ? 1 : 0;
        }
        return strength;
    }

    public boolean isInAction() {
        return !is(Status.ELIMINATED) && strength() > 0;
    }

    public int count(Predicate<FigureState> test) {
        int count = 0;
        for (FigureState figure : figures) {
            count += test.test(figure) ? 1 : 0;
        }
        return count;
    }

    /** The places in {@link #figures()} of those that pass the test. */
    public List<Integer> places(Predicate<FigureState> test) {
        return IntStream.range(0, figures.size())
                .filter(place -> test.test(figures.get(place)))
                .boxed()
                .toList();
    }

    public Optional<FigureState> leader() {
        return figures.stream().filter(FigureState::leader).findFirst();
    }

    /** The counters that its fit figures hold between them. A vehicle's are in its own {@link Arms}. */
    public int missiles(String ammunition) {
        return figures.stream()
                .filter(FigureState::isFit)
                .mapToInt(figure -> figure.arms().missiles(ammunition))
                .sum();
    }

    /** Takes the counter from a squad mate before the launcher's own carrier, who then holds his longest. */
    public UnitState spendMissile(String ammunition) {
        int holder = places(figure -> figure.isFit() && figure.arms().missiles(ammunition) > 0).stream()
                .min(Comparator.comparing(place ->
                        FullStrength.load(figures.get(place).figure().weapons()).containsKey(ammunition)))
                .orElseThrow();
        Arms arms = figures.get(holder).arms();
        return withFigure(
                holder, figures.get(holder).with(arms.withMissiles(ammunition, arms.missiles(ammunition) - 1)));
    }

    /** Adds a suppression marker, if the unit takes them and has room. */
    public Outcome<UnitState> suppress() {
        if (has(Trait.NO_SUPPRESSION)) {
            return Outcome.of(this, label + " is never suppressed.");
        }
        if (suppression() == Nerve.MOST_SUPPRESSION) {
            return Outcome.of(this, label + " already has three suppression markers.");
        }
        UnitState next = with(nerve.withSuppression(suppression() + 1));
        return Outcome.of(next, label + " takes a suppression marker, and has " + next.suppression() + ".");
    }

    public UnitState with(Nerve next) {
        return new UnitState(id, label, unit, figures, vehicles, next, statuses, aboard);
    }

    public UnitState with(Status status, boolean on) {
        return is(status) == on
                ? this
                : new UnitState(
                        id, label, unit, figures, vehicles, nerve, Copies.toggled(statuses, status, on), aboard);
    }

    public UnitState withFigures(List<FigureState> next) {
        return new UnitState(id, label, unit, next, vehicles, nerve, statuses, aboard);
    }

    public UnitState withFigure(int place, FigureState figure) {
        return withFigures(Copies.replaced(figures, place, figure));
    }

    public UnitState withEachFigure(UnaryOperator<FigureState> change) {
        return withFigures(figures.stream().map(change).toList());
    }

    public UnitState withVehicles(List<VehicleState> next) {
        return new UnitState(id, label, unit, figures, next, nerve, statuses, aboard);
    }

    public UnitState withVehicle(int place, VehicleState vehicle) {
        return withVehicles(Copies.replaced(vehicles, place, vehicle));
    }

    /** Changes the weapons' state of every figure and vehicle. */
    public UnitState withArms(UnaryOperator<Arms> change) {
        return withEachFigure(figure -> figure.with(change.apply(figure.arms())))
                .withVehicles(vehicles.stream()
                        .map(vehicle -> vehicle.with(change.apply(vehicle.arms())))
                        .toList());
    }

    public UnitState withBerth(Optional<Berth> berth) {
        return new UnitState(id, label, unit, figures, vehicles, nerve, statuses, berth);
    }

    public UnitState named(String nextId, String nextLabel) {
        return new UnitState(nextId, nextLabel, unit, figures, vehicles, nerve, statuses, aboard);
    }
}
