package sg40k.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Distribution;

/**
 * How many figures fall when hits are shared among them by lot.
 *
 * <p>Following each figure would take time that doubles with every one. Instead this counts, for each j, the ways in
 * which some j figures all fall (the j-th binomial moment). The first is the mean, and inclusion and exclusion turns
 * them all into the chance of exactly so many. The work grows with the number of hits and not with the unit's size.
 */
final class Casualties {
    /**
     * Like figures.
     *
     * @param chosen the hits that each has taken by a sniper's choice
     * @param falls whether one falls, by its number of hits
     */
    record Group(int count, int chosen, List<Distribution<Boolean>> falls) {}

    private final List<Group> groups;
    private final Distribution<Integer> hits;
    private final BigInteger unit;
    private final int living;
    private final int mostHits;
    private final BigInteger[][] choose;

    /** The k-th power of {@code unit} must be a common denominator of every figure's chance to fall to k hits. */
    Casualties(List<Group> groups, Distribution<Integer> hits, BigInteger unit) {
        this.groups = groups;
        this.hits = hits;
        this.unit = unit;
        living = groups.stream().mapToInt(Group::count).sum();
        mostHits = Collections.max(hits.outcomes());
        choose = pascal(mostHits + chosenHits());
    }

    BigFraction mean() {
        List<BigInteger> moments = moments(1);
        return BigFraction.of(moments.get(1), moments.get(0));
    }

    Distribution<Integer> distribution() {
        int most = Math.min(living, mostHits + chosenHits());
        List<BigInteger> moments = moments(most);
        Map<Integer, BigInteger> weights = new LinkedHashMap<>();
        for (int fallen = 0; fallen <= most; fallen++) {
            BigInteger ways = BigInteger.ZERO;
            for (int some = fallen; some <= most; some++) {
                BigInteger term = moments.get(some).multiply(choose[some][fallen]);
                ways = (some - fallen) % 2 == 0 ? ways.add(term) : ways.subtract(term);
            }
            weights.put(fallen, ways);
        }
        return Distribution.weighted(weights);
    }

    private int chosenHits() {
        return groups.stream().mapToInt(group -> group.count() * group.chosen()).sum();
    }

    /** Over a common denominator, which is the first of them. */
    private List<BigInteger> moments(int most) {
        // felled[j][k]: the ways to pick j figures, and fell them all with k given hits.
        BigInteger[][] felled = new BigInteger[most + 1][];
        Arrays.setAll(felled, some -> zeros());
        felled[0][0] = BigInteger.ONE;
        for (Group group : groups) {
            felled = with(felled, group);
        }
        BigInteger[] anywhere = powers(unit.multiply(BigInteger.valueOf(living)));
        List<BigInteger> moments = new ArrayList<>();
        for (int some = 0; some <= most; some++) {
            BigInteger[] elsewhere = powers(unit.multiply(BigInteger.valueOf(living - some)));
            BigInteger[] byHits = share(felled[some], elsewhere);
            BigInteger sum = BigInteger.ZERO;
            for (int landed : hits.outcomes()) {
                sum = sum.add(byHits[landed].multiply(hits.weight(landed)).multiply(anywhere[mostHits - landed]));
            }
            moments.add(sum);
        }
        return moments;
    }

    private BigInteger[][] with(BigInteger[][] felled, Group group) {
        BigInteger[] one = zeros();
        for (int drawn = 0; drawn <= mostHits; drawn++) {
            Distribution<Boolean> falls = group.falls().get(drawn + group.chosen());
            one[drawn] = falls.weight(true)
                    .multiply(unit.pow(drawn + group.chosen()))
                    .divide(falls.total());
        }
        BigInteger[][] next = new BigInteger[felled.length][];
        Arrays.setAll(next, some -> zeros());
        for (int before = 0; before < felled.length; before++) {
            BigInteger[] ways = felled[before];
            BigInteger picks = BigInteger.ONE;
            for (int taken = 0; taken <= group.count() && before + taken < felled.length; taken++) {
                if (taken > 0) {
                    ways = share(ways, one);
                    picks = picks.multiply(BigInteger.valueOf(group.count() - taken + 1L))
                            .divide(BigInteger.valueOf(taken));
                }
                if (!add(
                        next[before + taken],
                        ways,
                        picks.multiply(unit.pow(group.chosen() * (group.count() - taken))))) {
                    break;
                }
            }
        }
        return next;
    }

    /** Whether there was anything to add. */
    private static boolean add(BigInteger[] sum, BigInteger[] ways, BigInteger times) {
        boolean any = false;
        for (int drawn = 0; drawn < sum.length; drawn++) {
            if (ways[drawn].signum() > 0) {
                sum[drawn] = sum[drawn].add(ways[drawn].multiply(times));
                any = true;
            }
        }
        return any;
    }

    /** The ways, by number of hits, once each hit may go to either of two sets of figures. */
    private BigInteger[] share(BigInteger[] these, BigInteger[] those) {
        BigInteger[] both = zeros();
        for (int here = 0; here <= mostHits; here++) {
            for (int there = 0; here + there <= mostHits && these[here].signum() > 0; there++) {
                BigInteger ways = these[here].multiply(those[there]).multiply(choose[here + there][here]);
                both[here + there] = both[here + there].add(ways);
            }
        }
        return both;
    }

    private BigInteger[] powers(BigInteger base) {
        BigInteger[] powers = new BigInteger[mostHits + 1];
        powers[0] = BigInteger.ONE;
        for (int power = 1; power <= mostHits; power++) {
            powers[power] = powers[power - 1].multiply(base);
        }
        return powers;
    }

    private BigInteger[] zeros() {
        BigInteger[] zeros = new BigInteger[mostHits + 1];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }

    private static BigInteger[][] pascal(int rows) {
        BigInteger[][] triangle = new BigInteger[rows + 1][];
        for (int row = 0; row <= rows; row++) {
            triangle[row] = new BigInteger[row + 1];
            Arrays.fill(triangle[row], BigInteger.ONE);
            for (int at = 1; at < row; at++) {
                triangle[row][at] = triangle[row - 1][at - 1].add(triangle[row - 1][at]);
            }
        }
        return triangle;
    }
}
