package sg40k.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.stargrunt.fire.PotentialHits;
import sg40k.stargrunt.fire.Success;

/**
 * What the rolls to hit of one action come to.
 *
 * @param drawn hits on figures drawn by lot
 * @param chosen hits on figures of a sniper's choice
 */
record Landed(Success best, int drawn, int chosen) {
    private static final List<Success> SUCCESSES = List.of(Success.values());

    Landed plus(Landed other) {
        return new Landed(better(best, other.best), drawn + other.drawn, chosen + other.chosen);
    }

    static Success better(Success one, Success other) {
        return one.compareTo(other) >= 0 ? one : other;
    }

    static Landed sniped(Success success) {
        return new Landed(success, success == Success.MINOR ? 1 : 0, success == Success.MAJOR ? 1 : 0);
    }

    /** One multiple opposed roll of dice with these sides. */
    static Distribution<Success> success(List<Integer> dice, Die against) {
        Map<Success, BigInteger> weights = new LinkedHashMap<>();
        BigInteger[] ways = ways(dice, against, 0);
        SUCCESSES.forEach(success -> weights.put(success, ways[SUCCESSES.indexOf(success)]));
        return Distribution.weighted(weights);
    }

    /** One multiple opposed roll, and the potential hits of a major success. */
    static Distribution<Landed> hits(List<Integer> dice, Die rangeDie) {
        BigInteger all = BigInteger.valueOf(rangeDie.sides());
        int most = 0;
        for (int sides : dice) {
            all = all.multiply(BigInteger.valueOf(sides));
            most += sides;
        }
        int width = all.bitLength();
        BigInteger slot = BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
        BigInteger[] ways = ways(dice, rangeDie, width);
        Map<Landed, BigInteger> weights = new LinkedHashMap<>();
        for (Success success : SUCCESSES) {
            BigInteger byTotal = ways[SUCCESSES.indexOf(success)];
            for (int total = 0; total <= most; total++) {
                BigInteger count = byTotal.shiftRight(total * width).and(slot);
                if (count.signum() > 0) {
                    add(
                            weights,
                            success,
                            PotentialHits.of(success == Success.MAJOR ? total : 0, rangeDie),
                            rangeDie,
                            count);
                }
            }
        }
        return Distribution.weighted(weights);
    }

    private static void add(
            Map<Landed, BigInteger> weights, Success success, PotentialHits potential, Die rangeDie, BigInteger count) {
        int more = 0;
        for (int face = 1; face <= rangeDie.sides(); face++) {
            more += potential.with(face) - potential.whole();
        }
        BigInteger same = count.multiply(BigInteger.valueOf(rangeDie.sides() - more));
        weights.merge(new Landed(success, potential.whole(), 0), same, BigInteger::add);
        if (more > 0) {
            BigInteger extra = count.multiply(BigInteger.valueOf(more));
            weights.merge(new Landed(success, potential.whole() + 1, 0), extra, BigInteger::add);
        }
    }

    /**
     * For each level of success, the ways in which the dice can fall. The count for a total of t sits t times
     * {@code width} bits up in one number, so that adding a face to every total at once is a single shift. A width of
     * 0 leaves the totals out.
     */
    private static BigInteger[] ways(List<Integer> dice, Die against, int width) {
        BigInteger[] sum = zeros();
        for (int score = 1; score <= against.sides(); score++) {
            BigInteger[] ways = zeros();
            ways[SUCCESSES.indexOf(Success.FAILURE)] = BigInteger.ONE;
            for (int sides : dice) {
                ways = withDie(ways, sides, score, width);
            }
            for (int level = 0; level < sum.length; level++) {
                sum[level] = sum[level].add(ways[level]);
            }
        }
        return sum;
    }

    private static BigInteger[] withDie(BigInteger[] ways, int sides, int score, int width) {
        BigInteger[] next = zeros();
        for (int level = 0; level < ways.length; level++) {
            for (int face = 1; face <= sides && ways[level].signum() > 0; face++) {
                int reached = SUCCESSES.indexOf(SUCCESSES.get(level).with(face, score));
                next[reached] = next[reached].add(ways[level].shiftLeft(face * width));
            }
        }
        return next;
    }

    private static BigInteger[] zeros() {
        BigInteger[] zeros = new BigInteger[SUCCESSES.size()];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }
}
