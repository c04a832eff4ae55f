package sg40k.stargrunt.hidden;

import java.util.List;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.fire.Success;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;

/** A team's spotting drone. It has one aloft at most, and loses it by doing anything else. */
public final class Drone {
    public static final int MOVE = 24;

    private Drone() {}

    public static Outcome<UnitState> launch(UnitState team) {
        return Outcome.of(team.with(Status.DRONE_ALOFT, true), team.label() + " launches a drone.");
    }

    public static Outcome<UnitState> lose(UnitState team) {
        return team.is(Status.DRONE_ALOFT)
                ? Outcome.of(team.with(Status.DRONE_ALOFT, false), team.label() + " loses its drone.")
                : Outcome.of(team);
    }

    /** An enemy within one range band shoots at it. The result is the drone's team. */
    public static Outcome<UnitState> shootAt(UnitState firer, UnitState team, Die system, Dice dice) {
        List<Integer> faces = dice.roll(List.of(Roll.of(firer.quality(), "Quality"), Roll.of(system, "Drone")));
        return Outcome.of(
                        team,
                        firer.label() + " shoots at the drone: " + firer.quality() + " rolls " + faces.get(0)
                                + " against " + faces.get(1) + " on " + system + ".")
                .then(same ->
                        Success.beats(faces.get(0), faces.get(1)) ? lose(same) : Outcome.of(same, "It flies on."));
    }
}
