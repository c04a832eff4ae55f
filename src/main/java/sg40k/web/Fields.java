package sg40k.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The fields of a request: its address's query, and over that a post's form. A field that is missing is empty. */
public record Fields(Map<String, List<String>> values) {
    public static final Fields NONE = new Fields(Map.of());

    public static Fields of(Context request) {
        Map<String, List<String>> values = new HashMap<>(request.queryParamMap());
        if (request.method().equals(HandlerType.POST)) {
            values.putAll(request.formParamMap());
        }
        return new Fields(values);
    }

    /** The {@code {id}} in the address. */
    public static long id(Context request) {
        return whole(request.pathParam("id")).orElseThrow(Denied::unknownLink);
    }

    /** What a form calls a constant. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Digits alone, and few enough for an {@code int}. */
    public static Optional<Integer> whole(String digits) {
        return digits.matches("\\d{1,9}") ? Optional.of(Integer.valueOf(digits)) : Optional.empty();
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    public String text(String name) {
        // A form sends every line end as CR LF.
        return all(name).stream().findFirst().orElse("").replace("\r\n", "\n");
    }

    public boolean ticked(String name) {
        return !text(name).isEmpty();
    }

    /** Whether the field has this value, or else whether that is its usual one. */
    public boolean is(String name, String value, String usual) {
        return value.equals(text(name).isEmpty() ? usual : text(name));
    }

    public Optional<Integer> number(String name) {
        return whole(text(name));
    }

    /** The constant whose {@link #key} was sent. */
    public <E extends Enum<E>> Optional<E> find(String name, E[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> key(choice).equals(text(name)))
                .findFirst();
    }

    public <E extends Enum<E>> E oneOf(String name, E usual) {
        return find(name, usual.getDeclaringClass().getEnumConstants()).orElse(usual);
    }
}
