package sg40k.json;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Refusal;
import sg40k.scenario.Both;

/** The small parts that stored documents share. A reader refuses in a player's words. */
final class Parts {
    private Parts() {}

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

    static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? Integer.valueOf(number.getAsInt()) : null;
    }

    static OptionalInt optional(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
