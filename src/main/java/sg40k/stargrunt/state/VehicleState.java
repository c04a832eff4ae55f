package sg40k.stargrunt.state;

import java.util.List;
import java.util.Set;
import sg40k.stargrunt.Vehicle;

/** One vehicle in play, with its crew. Its passengers are units whose {@link Berth} names it. */
public record VehicleState(
        Vehicle vehicle, Origin origin, Damage damage, Set<Mark> marks, List<FigureState> crew, Arms arms) {
    /** Least first. */
    public enum Damage {
        NONE("undamaged"),
        IMMOBILISED("immobilised"),
        DISABLED("disabled"),
        DESTROYED("destroyed");

        private final String words;

        Damage(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public enum Mark {
        SYSTEMS_OUT("systems out"),
        DECOY_SPENT("decoy spent"),
        /** Its decoy has been tried this turn. */
        DECOY_TRIED("decoy tried this turn"),
        ABANDONED("crew bailed out");

        private final String words;

        Mark(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public VehicleState {
        marks = Copies.ordered(marks);
        crew = List.copyOf(crew);
    }

    public String name() {
        return vehicle.count() == 1 && origin.number() == 0
                ? vehicle.name()
                : vehicle.name() + " " + (origin.number() + 1);
    }

    public boolean has(Mark mark) {
        return marks.contains(mark);
    }

    public boolean isKnockedOut() {
        return damage == Damage.DISABLED || damage == Damage.DESTROYED;
    }

    /** Not knocked out or abandoned, and someone is left to work it. */
    public boolean isInAction() {
        return !isKnockedOut()
                && !has(Mark.ABANDONED)
                && (crew.isEmpty() || crew.stream().anyMatch(FigureState::isFit));
    }

    public boolean canMove() {
        return isInAction() && damage == Damage.NONE && vehicle.mobility().value() != Vehicle.Mobility.IMMOBILE;
    }

    public boolean canFire() {
        return isInAction() && !has(Mark.SYSTEMS_OUT);
    }

    /** The worse of its damage and this. */
    public VehicleState damaged(Damage more) {
        return more.compareTo(damage) > 0 ? with(more) : this;
    }

    public VehicleState with(Damage next) {
        return new VehicleState(vehicle, origin, next, marks, crew, arms);
    }

    public VehicleState with(Mark mark, boolean on) {
        return new VehicleState(vehicle, origin, damage, Copies.toggled(marks, mark, on), crew, arms);
    }

    public VehicleState with(Arms next) {
        return new VehicleState(vehicle, origin, damage, marks, crew, next);
    }

    public VehicleState withCrew(List<FigureState> next) {
        return new VehicleState(vehicle, origin, damage, marks, next, arms);
    }
}
