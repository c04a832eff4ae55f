package sg40k.json;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The names that documents give to constants, both ways. */
final class Keys {
    private Keys() {}

    static List<String> of(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Json::key).toList();
    }

    static <E extends Enum<E>> E parse(Class<E> type, String key) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> Json.key(constant).equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Unknown " + type.getSimpleName() + ": " + key));
    }

    static <E extends Enum<E>> List<E> parse(Class<E> type, List<String> keys) {
        return keys.stream().map(key -> parse(type, key)).toList();
    }

    static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? Integer.valueOf(number.getAsInt()) : null;
    }

    static OptionalInt optional(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
