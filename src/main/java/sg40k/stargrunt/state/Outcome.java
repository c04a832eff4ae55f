package sg40k.stargrunt.state;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import sg40k.dice.Dice;
import sg40k.dice.Handful;

/** What a rule of play returns: its result, and how it got there in a player's words, a sentence to a step. */
public record Outcome<T>(T result, List<String> steps) {
    public Outcome {
        steps = List.copyOf(steps);
    }

    public static <T> Outcome<T> of(T result, String... steps) {
        return new Outcome<>(result, List.of(steps));
    }

    /** One rule for each subject, with their dice thrown by the {@link Handful}: the results and steps, in order. */
    public static <S, T> Outcome<List<T>> together(List<S> subjects, Dice dice, BiFunction<S, Dice, Outcome<T>> rule) {
        Steps all = new Steps();
        return all.end(
                Handful.roll(subjects, dice, rule).stream().map(all::take).toList());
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
