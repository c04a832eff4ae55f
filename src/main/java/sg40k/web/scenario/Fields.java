package sg40k.web.scenario;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import sg40k.explain.Refusal;
import sg40k.scenario.Opposed;

/** The fields of a posted form. One that is missing is empty. */
public record Fields(Map<String, List<String>> values) {
    static final Fields NONE = new Fields(Map.of());

    static Fields of(Context request) {
        return new Fields(request.formParamMap());
    }

    /** The name and content of the file that was chosen, if one was. */
    static <T> Optional<T> file(Context request, String name, BiFunction<String, byte[], T> reader) {
        UploadedFile file = request.uploadedFile(name);
        if (file == null || file.filename().isEmpty()) {
            return Optional.empty();
        }
        try (InputStream content = file.content()) {
            return Optional.of(reader.apply(file.filename(), content.readAllBytes()));
        } catch (IOException cutShort) {
            throw Refusal.of(file.filename(), "the file did not arrive whole. Choose it again.");
        }
    }

    /** What a form calls a constant. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static Refusal misunderstood() {
        return new Refusal("That form was not understood, so nothing was done. Try again from this page.");
    }

    public String text(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    /** Whether the field has this value, or else whether that is its usual one. */
    public boolean is(String name, String value, String usual) {
        return value.equals(text(name).isEmpty() ? usual : text(name));
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    <E extends Enum<E>> E one(String name, E[] choices) {
        return Stream.of(choices)
                .filter(choice -> key(choice).equals(text(name)))
                .findFirst()
                .orElseThrow(Fields::misunderstood);
    }

    /** A whole number as people type it, such as "1,500". A refusal calls it {@code what}. */
    OptionalLong maybeNumber(String name, String what) {
        String typed = text(name).strip().replaceAll("(?<=\\d)[, ](?=\\d{3}(\\D|$))", "");
        try {
            return typed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed));
        } catch (NumberFormatException other) {
            throw new Refusal(what + " must be a whole number, of up to 18 digits.");
        }
    }

    int number(String name, String what) {
        long number = maybeNumber(name, what).orElseThrow(() -> new Refusal(what + " is missing."));
        if (number != (int) number) {
            throw new Refusal(what + " is far too large.");
        }
        return (int) number;
    }

    /** Both players' D10s, from the fields NAME1 and NAME2, unless both are empty. */
    Optional<Opposed> rolls(String name, String purpose) {
        if (text(name + 1).isBlank() && text(name + 2).isBlank()) {
            return Optional.empty();
        }
        String what = "A player's roll for " + purpose;
        return Optional.of(new Opposed(number(name + 1, what), number(name + 2, what)));
    }
}
