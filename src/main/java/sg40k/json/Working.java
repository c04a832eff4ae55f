package sg40k.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Derived;

/** Parts values from their working when a document is written, and joins them again when it is read. */
final class Working {
    private final @Nullable Map<String, List<StepDocument>> steps;

    Working(@Nullable Map<String, List<StepDocument>> steps) {
        this.steps = steps;
    }

    static Working toWrite(boolean kept) {
        return new Working(kept ? new LinkedHashMap<>() : null);
    }

    /** By the key of the value that they explain; null when the working is left out. */
    @Nullable
    Map<String, List<StepDocument>> steps() {
        return steps;
    }

    <T> T put(String key, Derived<T> derived) {
        if (steps != null) {
            steps.put(
                    key,
                    derived.steps().stream()
                            .map(step -> new StepDocument(step.text(), step.extension()))
                            .toList());
        }
        return derived.value();
    }

    <T> Optional<T> put(String key, Optional<Derived<T>> derived) {
        return derived.map(present -> put(key, present));
    }

    <T> Derived<T> get(String key, T value) {
        List<StepDocument> found = steps == null ? List.of() : steps.getOrDefault(key, List.of());
        return new Derived<>(
                value,
                found.stream()
                        .map(step -> new Derived.Step(step.text(), step.extension()))
                        .toList());
    }

    <T> Optional<Derived<T>> find(String key, @Nullable T value) {
        return Optional.ofNullable(value).map(present -> get(key, present));
    }
}
