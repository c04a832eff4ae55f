package sg40k.app.table;

import java.util.List;
import sg40k.game.Event;
import sg40k.scenario.Player;

/** An event as one viewer may read it. */
public record Told(int number, int turn, Player side, String title, List<Event.Thrown> dice, List<String> steps) {}
