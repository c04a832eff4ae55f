package sg40k.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Dice that turn like an odometer, so that a stage run again and again meets every sequence of faces once. */
final class EveryFace implements Dice {
    private static final int MOST_DICE = 16;

    private final int[] faces = new int[MOST_DICE];
    private final int[] sides = new int[MOST_DICE];
    private int set;
    private int rolled;

    private EveryFace() {}

    /** Each result's share of the ways in which the dice can fall. */
    static <T> Map<T, BigInteger> count(Function<Dice, T> stage) {
        EveryFace dice = new EveryFace();
        Map<T, long[]> shares = new LinkedHashMap<>();
        long total = 1;
        do {
            T result = stage.apply(dice);
            long ways = dice.ways();
            if (total % ways != 0) {
                long scale = ways / gcd(total, ways);
                total = Math.multiplyExact(total, scale);
                shares.values().forEach(share -> share[0] *= scale);
            }
            shares.computeIfAbsent(result, unused -> new long[1])[0] += total / ways;
        } while (dice.turn());
        long common = 0;
        for (long[] share : shares.values()) {
            common = gcd(common, share[0]);
        }
        Map<T, BigInteger> weights = new LinkedHashMap<>();
        for (Map.Entry<T, long[]> share : shares.entrySet()) {
            weights.put(share.getKey(), BigInteger.valueOf(share.getValue()[0] / common));
        }
        return weights;
    }

    @Override
    public List<Integer> roll(List<Roll> rolls) {
        List<Integer> shown = new ArrayList<>(rolls.size());
        for (Roll roll : rolls) {
            shown.add(roll(roll));
        }
        return shown;
    }

    @Override
    public int roll(Roll roll) {
        if (rolled == set) {
            faces[set] = 1;
            sides[set++] = roll.sides();
        }
        return faces[rolled++];
    }

    private long ways() {
        long ways = 1;
        for (int die = 0; die < rolled; die++) {
            ways *= sides[die];
        }
        return ways;
    }

    private boolean turn() {
        rolled = 0;
        while (set > 0 && faces[set - 1] == sides[set - 1]) {
            set--;
        }
        if (set == 0) {
            return false;
        }
        faces[set - 1]++;
        return true;
    }

    private static long gcd(long one, long other) {
        return other == 0 ? one : gcd(other, one % other);
    }
}
