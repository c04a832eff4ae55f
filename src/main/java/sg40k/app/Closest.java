package sg40k.app;

import java.util.List;
import java.util.function.Predicate;

/** Narrows things down to those that a typed name may mean. */
final class Closest {
    private Closest() {}

    /** All that pass the first of the tests that any passes: a loose match counts only for want of a close one. */
    static <T> List<T> of(List<T> things, List<Predicate<T>> closestFirst) {
        return closestFirst.stream()
                .map(test -> things.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
