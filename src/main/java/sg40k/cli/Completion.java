package sg40k.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh. The build runs it for the release zip. */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
        Console console = Console.of(System.in, System.out, System.err);
        Files.writeString(Path.of(args[0]), AutoComplete.bash("sg40k", Cli.overview(console)));
    }
}
