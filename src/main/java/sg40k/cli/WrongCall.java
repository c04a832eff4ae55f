package sg40k.cli;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sg40k.dice.Die;
import sg40k.explain.Words;

/** Says what is wrong with a call, where picocli's own words are a programmer's. */
final class WrongCall {
    private WrongCall() {}

    static String words(ParameterException wrong) {
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unmatched(unmatched);
        }
        if (wrong.getArgSpec() instanceof OptionSpec option && wrong.getValue() != null) {
            Optional<String> wanted = wanted(option.auxiliaryTypes()[0]);
            if (wanted.isPresent()) {
                return takes(option.longestName(), wanted.get(), wrong.getValue());
            }
        }
        String picocli = Objects.requireNonNullElse(wrong.getMessage(), "the call is not understood.");
        return picocli.equals("Missing required subcommand")
                ? "say which: "
                        + Words.any(List.copyOf(
                                wrong.getCommandLine().getSubcommands().keySet())) + "."
                : picocli;
    }

    static String takes(String option, String wanted, String typed) {
        return option + " takes " + wanted + ", not \"" + typed + "\".";
    }

    private static String unmatched(UnmatchedArgumentException wrong) {
        String word = "\"" + wrong.getUnmatched().get(0) + "\"";
        if (wrong.isUnknownOption()) {
            return "there is no option " + word + ".";
        }
        return wrong.getCommandLine().getSubcommands().isEmpty()
                ? word + " is one argument too many. Put a name that has spaces in quotes."
                : "there is no command " + word + ".";
    }

    private static Optional<String> wanted(Class<?> type) {
        if (type.isEnum()) {
            return Optional.of(Words.any(Arrays.stream(type.getEnumConstants())
                    .map(choice -> type == Die.class
                            ? choice.toString()
                            : choice.toString().toLowerCase(Locale.ROOT))
                    .toList()));
        }
        if (List.of(int.class, Integer.class, long.class, Long.class).contains(type)) {
            return Optional.of("a whole number of a sensible size");
        }
        return List.of(double.class, Double.class, BigDecimal.class).contains(type)
                ? Optional.of("a number")
                : Optional.empty();
    }
}
