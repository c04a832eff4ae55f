package sg40k.explain;

import java.math.BigDecimal;
import java.util.List;

/** Small pieces of English that messages share. */
public final class Words {
    private static final List<String> NUMBERS = List.of("none", "one", "two", "three", "four", "five", "six");

    private Words() {}

    /** A small number as a word, a larger one in digits. */
    public static String number(int number) {
        return number >= 0 && number < NUMBERS.size() ? NUMBERS.get(number) : Integer.toString(number);
    }

    /** "1 figure", "3 figures". */
    public static String count(long count, String noun) {
        return count(count, noun, noun + "s");
    }

    public static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    /** "+2", "-1", "+0". */
    public static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }

    /** "1.5", "300": no exponent and no trailing zeros. */
    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** "a, b and c". */
    public static String all(List<String> items) {
        return join(items, " and ");
    }

    /** "a, b or c". */
    public static String any(List<String> items) {
        return join(items, " or ");
    }

    private static String join(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }
}
