package sg40k.odds;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import sg40k.explain.Words;

/** Adds up the price of one figure or vehicle, to two places, and writes the sum out as it goes. */
final class Bill {
    static final String OURS = "*";

    private BigDecimal total = BigDecimal.ZERO;
    private final List<String> terms = new ArrayList<>();

    /** A published price. */
    Bill add(String what, double points) {
        return term(what, points, "");
    }

    /** A price by our own rule. */
    Bill addOurs(String what, double points) {
        return term(what, points, OURS);
    }

    /** Another bill's sum, in brackets. */
    Bill add(Bill part) {
        if (!part.terms.isEmpty()) {
            total = total.add(part.total);
            terms.add(part.sum());
        }
        return this;
    }

    /** Multiplies all so far, by our own rule. */
    Bill times(double factor, String why) {
        BigDecimal rounded = twoPlaces(factor);
        if (rounded.compareTo(BigDecimal.ONE) != 0 && !terms.isEmpty()) {
            String sum = terms.size() == 1 ? sum() : "(" + sum() + ")";
            terms.clear();
            terms.add(sum + " × " + Words.plain(rounded) + OURS + " for " + why);
            total = total.multiply(rounded).setScale(2, RoundingMode.HALF_UP);
        }
        return this;
    }

    BigDecimal total() {
        return total;
    }

    String sum() {
        return String.join(" + ", terms);
    }

    private Bill term(String what, double points, String mark) {
        BigDecimal rounded = twoPlaces(points);
        if (rounded.signum() > 0) {
            total = total.add(rounded);
            terms.add(what + " " + Words.plain(rounded) + mark);
        }
        return this;
    }

    private static BigDecimal twoPlaces(double number) {
        return BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP);
    }
}
