package sg40k.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sg40k.app.Chances;
import sg40k.app.OddsJson;
import sg40k.cli.Output.Format;
import sg40k.dice.Die;
import sg40k.odds.ConfidenceOdds;
import sg40k.sheets.odds.ConfidenceText;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.state.Nerve;

/** {@code sg40k odds confidence}. */
@Command(
        name = "confidence",
        description = "One confidence test, for a named unit or from bare dice.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  sg40k odds confidence examples/ultramarines.txt:Terminators --threat 3 \\",
            "      --from steady",
            "  sg40k odds confidence --quality D8 --leadership 2 --threat 2"
        })
final class OddsConfidenceCommand implements Runnable {
    @Parameters(paramLabel = "LIST:UNIT", description = "The unit that tests. Leave it out for bare dice.")
    private List<String> units = new ArrayList<>();

    @Option(names = "--threat", paramLabel = "N", required = true, description = "The threat level.")
    private int threat;

    @Option(
            names = "--from",
            paramLabel = "LEVEL",
            description = "The unit's level: confident, steady, shaken or broken (default: confident).")
    private Confidence level = Confidence.CONFIDENT;

    @Option(names = "--quality", paramLabel = "DIE", description = "Bare dice: the unit's quality, D4 to D12.")
    private Die quality = Die.D8;

    @Option(names = "--leadership", paramLabel = "N", description = "Bare dice: its leadership, 1 to 3.")
    private int leadership;

    @Mixin
    private final Output output;

    @Mixin
    private final OddsCall call;

    OddsConfidenceCommand(Console console) {
        output = new Output(console, Format.TEXT, Format.JSON);
        call = new OddsCall(console);
    }

    @Override
    public void run() {
        boolean json = output.format() == Format.JSON;
        call.within(threat, 0, Chances.HIGHEST_THREAT, "--threat");
        ConfidenceOdds odds = call.isBare(units, List.of("--quality", "--leadership"), List.of("--from"))
                ? fromDice()
                : ConfidenceOdds.of(call.units(units, 1, "one unit").all().get(0), level, threat);
        output.write(json ? OddsJson.of(odds) : ConfidenceText.of(odds));
    }

    private ConfidenceOdds fromDice() {
        call.need("--quality", "--leadership");
        return ConfidenceOdds.of(
                quality,
                call.within(leadership, Nerve.BEST_LEADERSHIP, Nerve.WORST_LEADERSHIP, "--leadership"),
                threat);
    }
}
