package sg40k.scenario;

import java.util.List;
import java.util.Optional;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Support;
import sg40k.stargrunt.Unit;

/** The three sizes of game. */
public enum Size {
    SMALL("Small", 72, 48, 6, 12, "2½ hours", "2 players"),
    MEDIUM("Medium", 72, 48, 6, 12, "3½ hours or more", "2 players or more"),
    LARGE("Large", 96, 72, 8, 15, "time varies with the number of units", "4 or 6 players and a referee");

    private static final int LEAST_TURNS = 12;

    private final String words;
    private final int width;
    private final int depth;
    private final int sectors;
    private final int lastTurn;
    private final String time;
    private final String players;

    Size(String words, int width, int depth, int sectors, int lastTurn, String time, String players) {
        this.words = words;
        this.width = width;
        this.depth = depth;
        this.sectors = sectors;
        this.lastTurn = lastTurn;
        this.time = time;
        this.players = players;
    }

    public String words() {
        return words;
    }

    int width() {
        return width;
    }

    int depth() {
        return depth;
    }

    /** How many sectors the table has unless the players choose. */
    public int sectors() {
        return sectors;
    }

    /** The latest turn that the game may end on. */
    public int lastTurn() {
        return lastTurn;
    }

    public String turns() {
        return lastTurn == LEAST_TURNS ? Integer.toString(lastTurn) : LEAST_TURNS + " to " + lastTurn;
    }

    public String time() {
        return time;
    }

    public String players() {
        return players;
    }

    /** What a game of this size leaves of the support that a card allows: a small game has Light at most. */
    public Optional<Support> limit(Optional<Support> allowed) {
        return this == SMALL ? allowed.map(any -> Support.LIGHT) : allowed;
    }

    /** For a list whose mission is not known. */
    public List<Notice> cautions(Force force) {
        List<String> vehicles = force.units().stream()
                .filter(unit -> !unit.vehicles().isEmpty() && unit.offTable().isEmpty())
                .map(Unit::label)
                .toList();
        return suitsVehicles(false) || vehicles.isEmpty()
                ? List.of()
                : List.of(Notice.warning(
                        "Vehicles are out of place in a small game, unless the mission is Recon. This list has "
                                + Words.all(vehicles) + "."));
    }

    public boolean suitsVehicles(boolean recon) {
        return this != SMALL || recon;
    }
}
