package sg40k.json;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.scenario.Both;

/** Reads the constants and small values of a game's documents, refusing in a player's words. */
final class GameKeys {
    private GameKeys() {}

    static <E extends Enum<E>> E parse(Class<E> type, String key) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> Json.key(constant).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal("\"" + key.substring(0, Math.min(key.length(), 40)) + "\" should be "
                        + Words.any(Keys.of(List.of(type.getEnumConstants())))));
    }

    static <E extends Enum<E>> Optional<E> maybe(Class<E> type, @Nullable String key) {
        return Optional.ofNullable(key).map(given -> parse(type, given));
    }

    static <E extends Enum<E>> Set<E> set(Class<E> type, List<String> keys) {
        return keys.stream().map(key -> parse(type, key)).collect(Collectors.toSet());
    }

    static @Nullable String key(Optional<? extends Enum<?>> constant) {
        return constant.map(Json::key).orElse(null);
    }

    static <T> Both<T> both(List<T> sides) {
        if (sides.size() != 2) {
            throw new Refusal("a game has two sides, not " + sides.size());
        }
        return new Both<>(sides.get(0), sides.get(1));
    }

    static <A, B> List<B> each(List<A> items, Function<A, B> form) {
        return items.stream().map(form).toList();
    }

    static void requireFormat(@Nullable String format, String wanted) {
        if (!wanted.equals(format)) {
            boolean later = format != null && format.startsWith(wanted.substring(0, wanted.indexOf('/') + 1));
            throw new Refusal(
                    later
                            ? "it is from another version of sg40k; this one reads " + wanted
                            : "its format is not " + wanted);
        }
    }

    /** Runs a reader, putting {@code what} before the cause of any refusal. */
    static <T> T within(String what, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (Refusal refusal) {
            throw Refusal.of(what, refusal.words());
        }
    }
}
