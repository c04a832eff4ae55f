package sg40k.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import sg40k.explain.Words;

/** An option whose value is one of a few words. A wrong one is answered in the words that a player would type. */
final class OneOf {
    private OneOf() {}

    static <E extends Enum<E>> E named(CommandSpec command, String option, String typed, E[] choices) {
        return find(typed, choices).orElseThrow(() -> wrong(command, option, typed, words(choices)));
    }

    /** As {@link #named}, but "none" is a choice too. */
    static <E extends Enum<E>> Optional<E> orNone(CommandSpec command, String option, String typed, E[] choices) {
        Optional<E> found = find(typed, choices);
        if (found.isEmpty() && !typed.equalsIgnoreCase("none")) {
            throw wrong(
                    command,
                    option,
                    typed,
                    Stream.concat(Stream.of("none"), words(choices).stream()).toList());
        }
        return found;
    }

    static ParameterException wrong(CommandSpec command, String option, String typed, List<String> words) {
        return new ParameterException(
                command.commandLine(), option + " takes " + Words.any(words) + ", not \"" + typed + "\".");
    }

    private static <E extends Enum<E>> Optional<E> find(String typed, E[] choices) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(typed))
                .findFirst();
    }

    private static List<String> words(Enum<?>[] choices) {
        return Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
