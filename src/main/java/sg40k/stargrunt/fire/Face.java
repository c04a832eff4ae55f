package sg40k.stargrunt.fire;

import sg40k.stargrunt.Vehicle;

/** The face of a vehicle that is struck. The rear and top count as the side. */
public enum Face {
    FRONT("front"),
    SIDE("side");

    private final String words;

    Face(String words) {
        this.words = words;
    }

    public int armourClass(Vehicle vehicle) {
        return (this == FRONT ? vehicle.front() : vehicle.side()).value();
    }

    public String words() {
        return words;
    }
}
