package sg40k.bench;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Measured times, in milliseconds. */
record Timings(List<Double> sorted) {
    Timings {
        sorted = sorted.stream().sorted().toList();
    }

    static double of(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        work.call();
        return (System.nanoTime() - start) / 1e6;
    }

    double median() {
        return percentile(50);
    }

    double percentile(int share) {
        return sorted.get((sorted.size() * share + 99) / 100 - 1);
    }

    /** Prints one line of the report. */
    static void report(String what, String figure, String target) {
        System.out.printf(Locale.ROOT, "%-62s %-26s %s%n", what, figure, target);
    }
}
