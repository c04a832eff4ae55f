package sg40k.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sg40k.app.Scenarios;
import sg40k.app.UnitFinder;
import sg40k.cli.Output.Format;
import sg40k.explain.Refusal;
import sg40k.scenario.score.Losses;
import sg40k.scenario.score.Score;
import sg40k.scenario.score.Success;
import sg40k.scenario.score.TypedLoss;
import sg40k.scenario.score.UnitLoss;
import sg40k.sheets.scenario.ScoreText;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Unit;

/** {@code sg40k score}. */
@Command(
        name = "score",
        description = "Work out one player's victory points, from totals or from a list and its losses.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  sg40k score --success major --enemy-lost 450/1000 --own-lost 199/1000",
            "  sg40k score --enemy-lost 6/30 --own-list army.txt \\",
            "      --own-lost \"Tactical Squad: 3\" --own-lost \"Rhino: immobilised\""
        })
final class ScoreCommand implements Runnable {
    private static final String NUMBER = "(-?(?:\\d{1,3}(?:,\\d{3}){1,3}|\\d{1,12})(?:\\.\\d{1,6})?)";
    private static final Pattern TOTALS = Pattern.compile(NUMBER + "\\s*(?:/|of)\\s*" + NUMBER);

    private final Console console;

    @Option(names = "--success", paramLabel = "LEVEL", description = "major, minor or none (default: none).")
    private Success success = Success.NONE;

    @Option(
            names = "--enemy-lost",
            paramLabel = "LOST/TOTAL",
            description =
                    "The enemy's on-table value lost, as in 450/1000."
                            + " With --enemy-list, one unit's losses in place of that, as in \"Boyz: 7\" or \"Boyz: routed\". Repeatable.")
    private List<String> enemyLost = new ArrayList<>();

    @Option(names = "--own-lost", paramLabel = "LOST/TOTAL", description = "The same for your own force.")
    private List<String> ownLost = new ArrayList<>();

    @Option(names = "--enemy-list", paramLabel = "LIST", description = "The list that the enemy fielded.")
    private @Nullable String enemyList;

    @Option(names = "--own-list", paramLabel = "LIST", description = "The list that you fielded.")
    private @Nullable String ownList;

    @Option(
            names = "--support",
            paramLabel = "LEVEL",
            description = "The heaviest off-table support that you used: none, light or medium (default: none).")
    private SupportLevel support = SupportLevel.NONE;

    @Mixin
    private final Output output;

    @Mixin
    private final ListOptions lists;

    @Mixin
    final HelpOption help = new HelpOption();

    ScoreCommand(Console console) {
        this.console = console;
        output = new Output(console, Format.TEXT, Format.JSON);
        lists = new ListOptions(console);
    }

    @Override
    public void run() {
        Format format = output.format();
        Score score = new Score(
                success,
                enemyList == null ? totals("--enemy", enemyLost) : byUnit("--enemy", enemyList, enemyLost),
                ownList == null ? totals("--own", ownLost) : byUnit("--own", ownList, ownLost),
                support.support());
        output.write(format == Format.JSON ? Scenarios.json(score) : ScoreText.of(score));
    }

    private Losses totals(String side, List<String> typed) {
        Matcher totals = TOTALS.matcher(typed.size() == 1 ? typed.get(0).strip() : "");
        if (!totals.matches()) {
            throw output.wrongCall("Give " + side
                    + "-lost once, as the value lost over the total, such as 450/1000. To give losses unit by unit, add "
                    + side + "-list.");
        }
        try {
            return Losses.of(number(totals.group(1)), number(totals.group(2)));
        } catch (Refusal impossible) {
            throw Refusal.of(side + "-lost", impossible.words());
        }
    }

    private Losses byUnit(String side, String path, List<String> typed) {
        Force force = lists.force(path);
        console.warn(force.notices());
        Map<String, UnitLoss> losses = new HashMap<>();
        for (String entry : typed) {
            int colon = entry.lastIndexOf(':');
            if (colon < 1) {
                throw output.wrongCall("With " + side + "-list, " + side
                        + "-lost names a unit and its losses, as in \"Tactical Squad: 3\".");
            }
            Unit unit = UnitFinder.find(force, entry.substring(0, colon).strip());
            losses.merge(unit.id(), TypedLoss.read(unit, entry.substring(colon + 1)), UnitLoss::plus);
        }
        return Losses.of(force, losses);
    }

    private static BigDecimal number(String typed) {
        return new BigDecimal(typed.replace(",", ""));
    }
}
