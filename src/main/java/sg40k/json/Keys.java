package sg40k.json;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Refusal;
import sg40k.explain.Words;

/** The names that documents give to constants, both ways. */
final class Keys {
    private static final int LONGEST_QUOTED = 40;

    private Keys() {}

    static List<String> of(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Json::key).toList();
    }

    static <E extends Enum<E>> E parse(Class<E> type, String key) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> Json.key(constant).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal("\"" + key.substring(0, Math.min(key.length(), LONGEST_QUOTED))
                        + "\" should be " + Words.any(of(List.of(type.getEnumConstants())))));
    }

    static <E extends Enum<E>> List<E> parse(Class<E> type, List<String> keys) {
        return keys.stream().map(key -> parse(type, key)).toList();
    }

    static @Nullable String orNull(Optional<? extends Enum<?>> constant) {
        return constant.map(Json::key).orElse(null);
    }

    static <E extends Enum<E>> Optional<E> maybe(Class<E> type, @Nullable String key) {
        return Optional.ofNullable(key).map(given -> parse(type, given));
    }

    static <E extends Enum<E>> Set<E> set(Class<E> type, List<String> keys) {
        return Set.copyOf(parse(type, keys));
    }
}
