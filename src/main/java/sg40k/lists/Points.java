package sg40k.lists;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cost as people and their programs write it: 300, 12.5, 12,5, 1,500, 1.500 or 1 500. */
public final class Points {
    private static final Pattern NUMBER =
            Pattern.compile("(\\d{1,3}(?:[,.' ]\\d{3}){1,2}|\\d{1,9})(?:[.,](\\d{1,20}))?");

    private Points() {}

    /** Points never have three decimals, so a mark before three digits parts the thousands. */
    public static Optional<BigDecimal> parse(String text) {
        Matcher number = NUMBER.matcher(text.strip());
        if (!number.matches()) {
            return Optional.empty();
        }
        String whole = number.group(1).replaceAll("\\D", "");
        return Optional.of(new BigDecimal(whole + "." + (number.group(2) == null ? "0" : number.group(2)))
                .setScale(2, RoundingMode.HALF_UP));
    }
}
