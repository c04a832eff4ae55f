package sg40k.wh40k;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number, or dice such as D3 or 2D6+1. */
public record Amount(int dice, int sides, int plus) {
    private static final Pattern DICE = Pattern.compile("(\\d{1,2})?[dD]([1-9]\\d{0,2})(?:\\+(\\d{1,2}))?|(\\d{1,3})");

    public static Amount of(int number) {
        return new Amount(0, 0, number);
    }

    public static Optional<Amount> parse(String text) {
        Matcher parts = DICE.matcher(text.replace(" ", ""));
        if (!parts.matches()) {
            return Optional.empty();
        }
        if (parts.group(4) != null) {
            return Optional.of(of(Integer.parseInt(parts.group(4))));
        }
        return Optional.of(new Amount(
                parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1)),
                Integer.parseInt(parts.group(2)),
                parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3))));
    }

    public int most() {
        return dice * sides + plus;
    }

    /** Rounded down. */
    public int average() {
        return dice * (sides + 1) / 2 + plus;
    }

    public String words() {
        return dice == 0
                ? Integer.toString(plus)
                : (dice == 1 ? "" : dice) + "D" + sides + (plus == 0 ? "" : "+" + plus);
    }
}
