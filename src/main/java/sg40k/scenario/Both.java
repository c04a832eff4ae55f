package sg40k.scenario;

import java.util.List;
import java.util.function.Function;

/** One value for each player. */
public record Both<T>(T one, T two) {
    public static <T> Both<T> each(Function<Player, T> value) {
        return new Both<>(value.apply(Player.ONE), value.apply(Player.TWO));
    }

    public T of(Player player) {
        return player == Player.ONE ? one : two;
    }

    public <R> Both<R> map(Function<T, R> form) {
        return new Both<>(form.apply(one), form.apply(two));
    }

    public List<T> list() {
        return List.of(one, two);
    }
}
