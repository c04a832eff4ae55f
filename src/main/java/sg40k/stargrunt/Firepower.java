package sg40k.stargrunt;

import java.math.BigDecimal;
import sg40k.dice.Die;
import sg40k.explain.Words;

/** A small arm's number, which a squad adds up, or a support weapon's die. */
public sealed interface Firepower {
    /** "0.5", "2" or "D6". */
    String words();

    /** The reverse of {@link #words()}. */
    static Firepower parse(String words) {
        return Die.parse(words)
                .<Firepower>map(Rolled::new)
                .orElseGet(() -> new PerFigure(
                        new BigDecimal(words).multiply(BigDecimal.valueOf(2)).intValueExact()));
    }

    /** Counted in halves, since firepower goes down to 0.5. */
    record PerFigure(int halves) implements Firepower {
        @Override
        public String words() {
            return Words.plain(BigDecimal.valueOf(halves * 5L, 1));
        }
    }

    record Rolled(Die die) implements Firepower {
        @Override
        public String words() {
            return die.toString();
        }
    }
}
