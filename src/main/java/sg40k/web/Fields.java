package sg40k.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;

/** The fields of a request: a post's form, or else the address's query. A field that is missing is empty. */
public record Fields(Context request) {
    public String text(String name) {
        String sent = request.method().equals(HandlerType.POST) ? request.formParam(name) : request.queryParam(name);
        // A form sends every line end as CR LF.
        return Objects.requireNonNullElse(sent, "").replace("\r\n", "\n");
    }

    public boolean ticked(String name) {
        return !text(name).isEmpty();
    }

    public OptionalLong number(String name) {
        return whole(text(name));
    }

    /** The constant whose {@link #word} was sent. */
    public <E extends Enum<E>> E oneOf(String name, E usual) {
        return Arrays.stream(usual.getDeclaringClass().getEnumConstants())
                .filter(constant -> word(constant).equals(text(name)))
                .findFirst()
                .orElse(usual);
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static OptionalLong whole(String digits) {
        return digits.matches("\\d{1,9}") ? OptionalLong.of(Long.parseLong(digits)) : OptionalLong.empty();
    }
}
