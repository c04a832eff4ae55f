package sg40k.stargrunt.morale;

import java.util.Comparator;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Nerve;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** What happens when a unit's leader falls. */
public final class Succession {
    private Succession() {}

    /** The successor's leadership for a face of the D6. */
    public static int leadership(int old, int face) {
        int change = face <= 2 ? 1 : face == 6 ? -1 : 0;
        return Math.max(Nerve.BEST_LEADERSHIP, Math.min(Nerve.WORST_LEADERSHIP, old + change));
    }

    /** Whether the leader, or the vehicle that he rode, has been put out of action while others fight on. */
    public static boolean leaderFell(UnitState before, UnitState after) {
        return after.isInAction() && isLed(before) && !isLed(after);
    }

    private static boolean isLed(UnitState unit) {
        return unit.isVehicle()
                ? unit.vehicles().stream().anyMatch(vehicle -> vehicle.vehicle().leader() && vehicle.isInAction())
                : unit.leader().filter(FigureState::isFit).isPresent();
    }

    /** The unit takes a suppression marker, and its first fit figure takes over. */
    public static Outcome<UnitState> takeOver(UnitState unit, Dice dice) {
        Steps steps = new Steps();
        steps.say(unit.label() + " has lost its leader.");
        UnitState next = appoint(steps.take(unit.suppress()));
        int face = dice.roll(Die.D6, unit.label() + ", new leader");
        int leadership = leadership(unit.leadership(), face);
        steps.say(next.leader().map(FigureState::name).orElse("The next in line") + " takes over: D6 rolls " + face
                + ", for leadership " + leadership + ".");
        return steps.end(next.with(next.nerve().withLeadership(leadership)));
    }

    /** Makes the first fit figure the leader, preferring the unit's own to a character that has joined it. */
    public static UnitState appoint(UnitState unit) {
        return unit.places(FigureState::isFit).stream()
                .min(Comparator.comparing(place -> !unit.figures()
                        .get(place)
                        .origin()
                        .unit()
                        .equals(unit.unit().id())))
                .map(place -> unit.withEachFigure(figure -> figure.asLeader(false))
                        .withFigure(place, unit.figures().get(place).asLeader(true)))
                .orElse(unit);
    }
}
