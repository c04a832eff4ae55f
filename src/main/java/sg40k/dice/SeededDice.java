package sg40k.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Dice that repeat from a seed in every version: {@link Random}'s algorithm is fixed by its specification. */
public final class SeededDice implements Dice {
    private final Random random;

    public SeededDice(long seed) {
        random = new Random(scatter(seed));
    }

    @Override
    public List<Integer> roll(List<Roll> rolls) {
        List<Integer> faces = new ArrayList<>(rolls.size());
        for (Roll roll : rolls) {
            faces.add(random.nextInt(roll.sides()) + 1);
        }
        return faces;
    }

    // Random gives like first values for neighbouring seeds, and scenarios use seeds N, N+1, ...
    private static long scatter(long seed) {
        long bits = (seed + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
