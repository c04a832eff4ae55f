package sg40k.cli;

import java.util.Objects;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a call, where picocli's own words are a programmer's. */
final class WrongCall {
    private WrongCall() {}

    static String words(ParameterException wrong) {
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = "\"" + unmatched.getUnmatched().get(0) + "\"";
            if (unmatched.isUnknownOption()) {
                return "there is no option " + word + ".";
            }
            return wrong.getCommandLine().getSubcommands().isEmpty()
                    ? word + " is one argument too many. Put a name that has spaces in quotes."
                    : "there is no command " + word + ".";
        }
        return Objects.requireNonNullElse(wrong.getMessage(), "the call is not understood.")
                .replaceAll("is not an? (int|long)$", "is not a whole number, or is too large")
                .replaceAll("is not a (double|float)$", "is not a number");
    }
}
