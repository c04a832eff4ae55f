package sg40k.web.scenario;

import java.util.Optional;
import java.util.OptionalLong;
import sg40k.explain.Refusal;
import sg40k.scenario.Opposed;
import sg40k.web.Fields;

/** The answers that a set-up cannot go on without. One that is missing or wrong is refused, never guessed. */
final class Answers {
    private Answers() {}

    static Refusal misunderstood() {
        return new Refusal("That form was not understood, so nothing was done. Try again from this page.");
    }

    static <E extends Enum<E>> E one(Fields form, String name, E[] choices) {
        return form.find(name, choices).orElseThrow(Answers::misunderstood);
    }

    /** A whole number as people type it, such as "1,500". A refusal calls it {@code what}. */
    static OptionalLong maybeNumber(Fields form, String name, String what) {
        String typed = form.text(name).strip().replaceAll("(?<=\\d)[, ](?=\\d{3}(\\D|$))", "");
        try {
            return typed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed));
        } catch (NumberFormatException other) {
            throw new Refusal(what + " must be a whole number, of up to 18 digits.");
        }
    }

    static int number(Fields form, String name, String what) {
        long number = maybeNumber(form, name, what).orElseThrow(() -> new Refusal(what + " is missing."));
        if (number != (int) number) {
            throw new Refusal(what + " is far too large.");
        }
        return (int) number;
    }

    /** Both players' D10s, from the fields NAME1 and NAME2, unless both are empty. */
    static Optional<Opposed> rolls(Fields form, String name, String purpose) {
        if (form.text(name + 1).isBlank() && form.text(name + 2).isBlank()) {
            return Optional.empty();
        }
        String what = "A player's roll for " + purpose;
        return Optional.of(new Opposed(number(form, name + 1, what), number(form, name + 2, what)));
    }
}
