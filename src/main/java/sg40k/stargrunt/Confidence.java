package sg40k.stargrunt;

import java.util.List;

/** The five confidence levels, best first. */
public enum Confidence {
    CONFIDENT("Confident"),
    STEADY("Steady"),
    SHAKEN("Shaken"),
    BROKEN("Broken"),
    ROUTED("Routed");

    private final String words;

    Confidence(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** So many levels worse, or better for a negative number; it stops at the ends. */
    public Confidence drop(int levels) {
        List<Confidence> all = List.of(values());
        return all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(this) + levels)));
    }

    public boolean isWorseThan(Confidence other) {
        return compareTo(other) > 0;
    }
}
