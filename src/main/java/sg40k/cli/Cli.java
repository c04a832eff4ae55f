package sg40k.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import picocli.CommandLine;
import sg40k.explain.Refusal;

/** Finds the command, runs it, and turns every failure into a sentence and an exit code. */
public final class Cli {
    private Cli() {}

    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        Console console = Console.of(in, out, err);
        try {
            String name = args[0].substring(0, 1).toUpperCase(Locale.ROOT) + args[0].substring(1);
            Object command = Class.forName("sg40k.cli." + name + "Command")
                    .getDeclaredConstructor(Console.class)
                    .newInstance(console);
            return new CommandLine(command)
                    .setOut(console.out())
                    .setErr(console.err())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, line, parsed) -> {
                        if (failure instanceof Refusal refusal) {
                            console.err().println("sg40k: " + refusal.words());
                            return 1;
                        }
                        throw failure;
                    })
                    .execute(Arrays.copyOfRange(args, 1, args.length));
        } catch (ReflectiveOperationException unknown) {
            console.err().println("sg40k: there is no command called " + args[0]);
            return 2;
        } finally {
            console.flush();
        }
    }
}
