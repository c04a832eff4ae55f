package sg40k.stargrunt.state;

import java.util.List;
import java.util.function.Function;

/** What a rule of play returns: its result, and how it got there in a player's words, a sentence to a step. */
public record Outcome<T>(T result, List<String> steps) {
    public Outcome {
        steps = List.copyOf(steps);
    }

    public static <T> Outcome<T> of(T result, String... steps) {
        return new Outcome<>(result, List.of(steps));
    }

    /** Their results in order, with the steps of all. */
    public static <T> Outcome<List<T>> all(List<Outcome<T>> outcomes) {
        Steps all = new Steps();
        return all.end(outcomes.stream().map(all::take).toList());
    }

    public <R> Outcome<R> map(Function<T, R> change) {
        return new Outcome<>(change.apply(result), steps);
    }

    /** Carries on with another rule, keeping the steps of both. */
    public <R> Outcome<R> then(Function<T, Outcome<R>> rule) {
        Steps all = new Steps();
        return all.end(all.take(rule.apply(all.take(this))));
    }
}
