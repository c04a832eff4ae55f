package sg40k.app.arrange;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import sg40k.explain.Refusal;

/**
 * One thing that a player can set, with what it shows now and what setting it does.
 *
 * @param change gives the list's new text for a value, and refuses a value that is not on offer
 */
public record Control(Kind kind, String label, String value, List<Option> options, UnaryOperator<String> change) {
    public static final int MOST = 999;

    /** The value of a ticked box. */
    public static final String ON = "on";

    public enum Kind {
        CHOICE,
        CHECK,
        COUNT,
        NAME,
        BUTTON
    }

    /** One answer to a choice. It is known by its words, and gives the list's new text. */
    public record Option(String words, Supplier<String> text) {}

    static Control choice(String label, String value, List<Option> options) {
        return new Control(
                Kind.CHOICE,
                label,
                value,
                options,
                words -> options.stream()
                        .filter(option -> option.words().equals(words))
                        .findFirst()
                        .orElseThrow(Control::gone)
                        .text()
                        .get());
    }

    static Control check(String label, boolean on, Function<Boolean, String> change) {
        return new Control(Kind.CHECK, label, on ? ON : "", List.of(), value -> change.apply(value.equals(ON)));
    }

    static Control count(String label, int count, IntFunction<String> change) {
        return new Control(Kind.COUNT, label, Integer.toString(count), List.of(), typed -> {
            if (!typed.matches("\\d{0,9}") || Integer.parseInt("0" + typed) > MOST) {
                throw new Refusal(label + " must be a whole number from 0 to " + MOST + ".");
            }
            return change.apply(Integer.parseInt("0" + typed));
        });
    }

    static Control name(String label, String name, UnaryOperator<String> change) {
        return new Control(Kind.NAME, label, name, List.of(), typed -> {
            if (typed.isBlank()) {
                throw new Refusal(label + " cannot be empty.");
            }
            return change.apply(typed.replaceAll("\\R", " ").strip());
        });
    }

    static Control button(String label, Supplier<String> change) {
        return new Control(Kind.BUTTON, label, "", List.of(), any -> change.get());
    }

    static Refusal gone() {
        return new Refusal("The list has changed and no longer has that choice, so nothing was done.");
    }
}
