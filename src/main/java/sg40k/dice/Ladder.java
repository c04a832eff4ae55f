package sg40k.dice;

import sg40k.explain.Derived;
import sg40k.explain.Words;

/** Shifts a die and writes down why: {@code start(D10, "power armour").up(1, "Toughness 4").done()}. */
public record Ladder(Derived<Die> done) {
    public static Ladder start(Die die, String reason) {
        return new Ladder(Derived.of(die, reason + " " + die));
    }

    /** No step is written for a shift of nothing or less. */
    public Ladder up(int steps, String reason) {
        return steps > 0 ? shift(steps, "up", reason) : this;
    }

    public Ladder down(int steps, String reason) {
        return steps > 0 ? shift(-steps, "down", reason) : this;
    }

    private Ladder shift(int steps, String direction, String reason) {
        Die next = done.value().shift(steps);
        String stop = done.value().overflow(steps) == 0 ? "" : " (stops at " + next + ")";
        return new Ladder(done.then(next, direction + " " + Words.number(Math.abs(steps)) + " for " + reason + stop));
    }
}
