package sg40k.game.actions;

import java.util.Set;
import java.util.stream.Stream;
import sg40k.game.forms.Barred;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.morale.Suppression;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** A state that stops a unit from taking most actions. */
enum Hindrance {
    OFF_TABLE("It is off the table."),
    PANIC("It is in a panic."),
    HELPLESS("None of its figures is able to act."),
    SUPPRESSION("It is suppressed."),
    DISORDER("It is disorganised, and must reorganise."),
    ROUT("It is routed."),
    TRAVEL("It is in travel column, and must reorganise first."),
    ABOARD("It is inside a vehicle.");

    private final String words;

    Hindrance(String words) {
        this.words = words;
    }

    static void check(UnitState unit, Set<Hindrance> despite) {
        for (Hindrance hindrance : values()) {
            Barred.unless(despite.contains(hindrance) || !hindrance.holds(unit), hindrance.words);
        }
    }

    static boolean isFree(UnitState unit, Set<Hindrance> despite) {
        return Stream.of(values()).noneMatch(hindrance -> !despite.contains(hindrance) && hindrance.holds(unit));
    }

    private boolean holds(UnitState unit) {
        return switch (this) {
            case OFF_TABLE -> unit.is(Status.OFF_TABLE);
            case PANIC -> unit.is(Status.PANICKED);
            case HELPLESS ->
                unit.figures().stream().noneMatch(FigureState::canAct)
                        && unit.vehicles().stream().noneMatch(Hindrance::isManned);
            case SUPPRESSION -> Suppression.pins(unit);
            case DISORDER -> unit.is(Status.DISORGANISED);
            case ROUT -> unit.confidence() == Confidence.ROUTED;
            case TRAVEL -> unit.is(Status.TRAVELLING);
            case ABOARD -> unit.aboard().isPresent();
        };
    }

    private static boolean isManned(VehicleState vehicle) {
        return vehicle.isInAction()
                && (vehicle.crew().isEmpty() || vehicle.crew().stream().anyMatch(FigureState::canAct));
    }
}
