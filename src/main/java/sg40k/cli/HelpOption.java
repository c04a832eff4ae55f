package sg40k.cli;

import picocli.CommandLine.Option;

/** Every command's {@code --help}. Picocli's own mixin would give each a {@code --version} too. */
final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean asked;
}
