package sg40k.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sg40k.explain.Refusal;

/** Finds the command, runs it, and turns every failure into a sentence and an exit code. */
public final class Cli {
    private static final int REFUSED = 1;
    private static final int WRONG_CALL = 2;

    private Cli() {}

    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        if (args.length == 0 && Desktop.isPresent()) {
            return run(new String[] {"serve", "--open"}, in, out, err);
        }
        Console console = Console.of(in, out, err);
        try {
            List<String> wanted =
                    args.length > 0 && Commands.NAMES.contains(args[0]) ? List.of(args[0]) : Commands.NAMES;
            CommandLine line = commandLine(wanted, console);
            if (args.length == 0) {
                line.usage(console.err());
                return WRONG_CALL;
            }
            return line.execute(args);
        } catch (OutOfMemoryError | StackOverflowError failure) {
            return fail(failure, console);
        } finally {
            console.flush();
        }
    }

    static CommandLine commandLine(List<String> commands, Console console) {
        // picocli would otherwise load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine line = new CommandLine(new TopCommand());
        for (String name : commands) {
            line.addSubcommand(name, Commands.named(name, console));
        }
        return line.setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, args) -> wrongCall(wrong, console))
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, console));
    }

    private static int wrongCall(ParameterException wrong, Console console) {
        console.err().println("sg40k: " + WrongCall.words(wrong));
        UnmatchedArgumentException.printSuggestions(wrong, console.err());
        console.err().println("See: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return WRONG_CALL;
    }

    private static int fail(Throwable failure, Console console) {
        if (failure instanceof Refusal refusal) {
            console.err().println("sg40k: " + refusal.words());
        } else {
            console.fault(failure);
        }
        return REFUSED;
    }
}
