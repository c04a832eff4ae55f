package sg40k.scenario.steps;

/** What a set-up is waiting for, in order. The deal itself settles the size and the draw. */
public enum Stage {
    FORCE(3, "Choosing the force size"),
    ARMIES(3, "Fitting the armies"),
    SECTORS(4, "Placing the sectors"),
    DECLARING(4, "Declaring terrain"),
    DEPLOYING(5, "Deploying"),
    INITIATIVE(5, "Dicing for the first move"),
    READY(6, "Ready to play"),
    PLAYING(6, "The game has begun");

    private final int step;
    private final String words;

    Stage(int step, String words) {
        this.step = step;
        this.words = words;
    }

    /** Which of the five steps of the scenario rules it is part of; 6 once all are done. */
    public int step() {
        return step;
    }

    public String words() {
        return words;
    }

    public boolean isAfter(Stage other) {
        return compareTo(other) > 0;
    }
}
