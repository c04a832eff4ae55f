package sg40k.cli;

import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;

/** {@code sg40k} itself: the overview and the version. */
@Command(
        name = "sg40k",
        mixinStandardHelpOptions = true,
        versionProvider = TopCommand.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        description = "Play Stargrunt II with Warhammer 40,000 (2nd edition) armies. Unofficial.",
        footer = {
            "",
            "Examples:",
            "  sg40k convert examples/ultramarines.txt -o ultramarines.pdf",
            "  sg40k serve",
            "  sg40k odds --help"
        })
final class TopCommand {
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = TopCommand.class.getPackage().getImplementationVersion();
            return new String[] {"sg40k " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
