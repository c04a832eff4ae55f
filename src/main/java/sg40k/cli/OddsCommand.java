package sg40k.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code sg40k odds}, which only gathers its commands. */
@Command(
        name = "odds",
        description = "Work out exact odds, from bare dice or from army lists.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Examples:",
            "  sg40k odds fire examples/eldar.txt:Guardians \\",
            "      examples/ultramarines.txt:Terminators --range 20",
            "  sg40k odds matchup examples/eldar.txt examples/ultramarines.txt"
        })
final class OddsCommand {
    private final Console console;

    @Mixin
    final HelpOption help = new HelpOption();

    OddsCommand(Console console) {
        this.console = console;
    }

    @Spec
    void addCommands(CommandSpec odds) {
        for (Object command : List.of(
                new OddsFireCommand(console),
                new OddsVehicleCommand(console),
                new OddsCloseCombatCommand(console),
                new OddsConfidenceCommand(console),
                new OddsMatchupCommand(console))) {
            // "-:Guardians" names a unit on standard input, and only looks like an option.
            CommandLine line = new CommandLine(command).setUnmatchedOptionsArePositionalParams(true);
            odds.addSubcommand(line.getCommandName(), line);
        }
    }
}
