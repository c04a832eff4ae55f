package sg40k.scenario;

import java.math.BigDecimal;
import sg40k.explain.Words;
import sg40k.stargrunt.Support;

/**
 * The terms on which off-table support is had.
 *
 * @param percent the most that it may be of the force's total value
 * @param delay turns from the call to its arrival
 * @param penalty victory points lost in all, if it is used
 */
public record SupportRule(Support support, String weapons, int percent, int delay, int penalty) {
    private static final SupportRule LIGHT = new SupportRule(Support.LIGHT, "Mortars or medium artillery", 20, 1, 1);
    private static final SupportRule MEDIUM =
            new SupportRule(Support.MEDIUM, "Any artillery, orbital fire or aircraft", 40, 2, 3);

    public static SupportRule of(Support support) {
        return support == Support.LIGHT ? LIGHT : MEDIUM;
    }

    public boolean allows(Support wanted) {
        return wanted.compareTo(support) <= 0;
    }

    public BigDecimal cap(BigDecimal forceValue) {
        return forceValue.multiply(BigDecimal.valueOf(percent)).movePointLeft(2);
    }

    public String words() {
        return weapons + ", up to " + percent + "% of your force"
                + (support == Support.LIGHT ? ", one command level up" : "") + ". It arrives "
                + Words.number(delay) + (delay == 1 ? " turn" : " turns") + " after the call, and using it costs "
                + penalty + " VP"
                + (support == Support.LIGHT ? "." : " in all.");
    }
}
