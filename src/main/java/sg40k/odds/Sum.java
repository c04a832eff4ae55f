package sg40k.odds;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Distribution;

/** Adds up fractions and reduces only the total, since reducing is most of what adding them costs. */
final class Sum {
    private BigInteger numerator = BigInteger.ZERO;
    private BigInteger denominator = BigInteger.ONE;

    void add(BigInteger ways, BigInteger outOf) {
        if (ways.signum() == 0) {
            return;
        }
        // One more hit multiplies the denominator, and then there is no need to look for a common one.
        BigInteger[] step = outOf.divideAndRemainder(denominator);
        if (step[1].signum() == 0) {
            numerator = numerator.multiply(step[0]).add(ways);
            denominator = outOf;
        } else {
            BigInteger common = Distribution.commonMultiple(denominator, outOf);
            numerator = numerator.multiply(common.divide(denominator)).add(ways.multiply(common.divide(outOf)));
            denominator = common;
        }
    }

    void add(Sum part, int times) {
        add(part.numerator.multiply(BigInteger.valueOf(times)), part.denominator);
    }

    BigFraction over(BigInteger divisor) {
        return BigFraction.of(numerator, denominator.multiply(divisor));
    }
}
