package sg40k.explain;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Work on each unit of an army, spread over the cores when the army is so large that it pays. */
public final class Batch {
    private static final int LARGE = 100;

    private Batch() {}

    /** The results keep the order of the positions, which count from 0. */
    public static <T> List<T> of(int size, IntFunction<T> work) {
        IntStream positions = IntStream.range(0, size);
        return (size < LARGE ? positions : positions.parallel()).mapToObj(work).toList();
    }
}
