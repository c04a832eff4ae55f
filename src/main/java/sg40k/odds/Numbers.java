package sg40k.odds;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.explain.Words;

/** How odds are written. Rounding never makes the possible look impossible, or the likely certain. */
public final class Numbers {
    private Numbers() {}

    /** Such as "147/1280"; a whole number is "0/1" or "2/1", so that every value has one form. */
    public static String exact(BigFraction value) {
        return value.getNumerator() + "/" + value.getDenominator();
    }

    /** Such as "11.5%". */
    public static String percent(BigFraction chance) {
        return percent(chance, 1);
    }

    /** Such as "11%", for a crowded table. */
    public static String wholePercent(BigFraction chance) {
        return percent(chance, 0);
    }

    /** Such as "1.67". */
    public static String mean(BigFraction value) {
        return small(value, rounded(value, 2));
    }

    public static BigDecimal rounded(BigFraction value, int places) {
        return new BigDecimal(value.getNumerator())
                .divide(new BigDecimal(value.getDenominator()), places, RoundingMode.HALF_UP);
    }

    /** Such as "20" or "7.5". */
    public static String inches(double inches) {
        return Words.plain(BigDecimal.valueOf(inches));
    }

    private static String percent(BigFraction chance, int places) {
        BigDecimal percent = rounded(chance, places + 2).movePointRight(2);
        if (percent.intValue() == 100 && !chance.equals(BigFraction.ONE)) {
            return ">" + percent.subtract(percent.ulp()).toPlainString() + "%";
        }
        return small(chance, percent) + "%";
    }

    private static String small(BigFraction value, BigDecimal rounded) {
        if (value.signum() == 0) {
            return "0";
        }
        return rounded.signum() == 0 ? "<" + rounded.ulp().toPlainString() : rounded.toPlainString();
    }
}
