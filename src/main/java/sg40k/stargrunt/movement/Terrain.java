package sg40k.stargrunt.movement;

import java.util.OptionalInt;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.UnitState;

/** What an inch of ground costs each kind of mover. */
public enum Terrain {
    // Foot, power armour, wheeled, tracked, grav, walker; X is impassable.
    OPEN("open ground or road", "111111"),
    SCRUB("light scrub", "112111"),
    SLOPE("a slope", "112221"),
    ROUGH("rough ground", "213222"),
    CULTIVATED("cultivated land", "212212"),
    SWAMP("swamp", "223X13"),
    LIGHT_WOODS("light woods", "22X3X3"),
    DENSE_WOODS("dense woods", "22XXXX"),
    STREAM("a stream", "333313"),
    OPEN_WATER("open water", "X3XX13"),
    /** Ground under a tanglefoot grenade. */
    TANGLEFOOT("tanglefoot", "222222");

    private final String words;
    private final String costs;

    Terrain(String words, String costs) {
        this.words = words;
        this.costs = costs;
    }

    public String words() {
        return words;
    }

    /** The inches of move that one inch takes, or empty where the unit cannot go. */
    public OptionalInt cost(UnitState unit) {
        char cost = costs.charAt(column(unit));
        return cost == 'X' ? OptionalInt.empty() : OptionalInt.of(cost - '0');
    }

    private static int column(UnitState unit) {
        if (!unit.isVehicle()) {
            return unit.figures().stream().filter(FigureState::isFit).allMatch(FigureState::inPowerArmour) ? 1 : 0;
        }
        return switch (unit.vehicles().get(0).vehicle().mobility().value()) {
            case WHEELED -> 2;
            case TRACKED, IMMOBILE -> 3;
            case GRAV -> 4;
            case WALKER -> 5;
        };
    }
}
