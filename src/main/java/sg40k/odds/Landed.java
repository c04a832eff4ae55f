package sg40k.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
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
        BigInteger sides = BigInteger.valueOf(rangeDie.sides());
        Distribution<Success> success = success(dice, rangeDie);
        Map<Landed, BigInteger> weights = new LinkedHashMap<>();
        for (Success lesser : List.of(Success.FAILURE, Success.MINOR)) {
            weights.put(new Landed(lesser, 0, 0), success.weight(lesser).multiply(sides));
        }
        int width = success.total().bitLength();
        BigInteger slot = BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
        BigInteger byTotal = ways(dice, rangeDie, width)[SUCCESSES.indexOf(Success.MAJOR)];
        BigInteger[] byHits = zeros(byTotal.bitLength() / width / rangeDie.sides() + 2);
        for (int total = 0; byTotal.signum() > 0; total++) {
            add(byHits, PotentialHits.of(total, rangeDie), rangeDie, byTotal.and(slot));
            byTotal = byTotal.shiftRight(width);
        }
        for (int hits = 0; hits < byHits.length; hits++) {
            weights.put(new Landed(Success.MAJOR, hits, 0), byHits[hits]);
        }
        return Distribution.weighted(weights);
    }

    private static void add(BigInteger[] byHits, PotentialHits potential, Die rangeDie, BigInteger count) {
        int whole = potential.whole();
        int more = 0;
        for (int face = 1; face <= rangeDie.sides(); face++) {
            more += potential.with(face) - whole;
        }
        byHits[whole] = byHits[whole].add(count.multiply(BigInteger.valueOf(rangeDie.sides() - more)));
        byHits[whole + 1] = byHits[whole + 1].add(count.multiply(BigInteger.valueOf(more)));
    }

    /**
     * For each level of success, the ways in which the dice can fall. The count for a total of t sits t times
     * {@code width} bits up in one number, so that adding a die to every total at once is a single product. A width
     * of 0 leaves the totals out.
     */
    private static BigInteger[] ways(List<Integer> dice, Die against, int width) {
        BigInteger[] upTo = zeros(Collections.max(dice) + 1);
        for (int face = 1; face < upTo.length; face++) {
            upTo[face] = upTo[face - 1].add(BigInteger.ONE.shiftLeft(face * width));
        }
        BigInteger[] sum = zeros(SUCCESSES.size());
        for (int score = 1; score <= against.sides(); score++) {
            BigInteger[] ways = zeros(SUCCESSES.size());
            ways[SUCCESSES.indexOf(Success.FAILURE)] = BigInteger.ONE;
            for (int sides : dice) {
                BigInteger losing = upTo[highestLoser(sides, score)];
                ways = withDie(ways, losing, upTo[sides].subtract(losing));
            }
            for (int level = 0; level < sum.length; level++) {
                sum[level] = sum[level].add(ways[level]);
            }
        }
        return sum;
    }

    private static int highestLoser(int sides, int score) {
        int face = sides;
        while (Success.beats(face, score)) {
            face--;
        }
        return face;
    }

    private static BigInteger[] withDie(BigInteger[] ways, BigInteger losing, BigInteger winning) {
        BigInteger[] next = zeros(ways.length);
        for (int level = 0; level < ways.length; level++) {
            int reached = SUCCESSES.indexOf(SUCCESSES.get(level).withWinner());
            next[level] = next[level].add(ways[level].multiply(losing));
            next[reached] = next[reached].add(ways[level].multiply(winning));
        }
        return next;
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] zeros = new BigInteger[length];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }
}
