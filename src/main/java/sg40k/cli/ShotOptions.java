package sg40k.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sg40k.app.Chances;
import sg40k.app.OddsJson;
import sg40k.odds.FireReport;
import sg40k.odds.Stance;
import sg40k.sheets.odds.FireText;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.fire.Face;

/** One named unit's fire at another. */
final class ShotOptions {
    private static final List<String> FOR_LISTS = List.of("--range", "--cover", "--in-position", "--face", "--weapon");

    @Parameters(paramLabel = "LIST:UNIT", description = "The firer, and then the target. Leave both out for bare dice.")
    private List<String> units = new ArrayList<>();

    @Option(names = "--range", paramLabel = "INCHES", description = "The distance between the two units.")
    private @Nullable String range;

    @Mixin
    private final StanceOptions stance = new StanceOptions();

    @Option(
            names = "--face",
            paramLabel = "FACE",
            description = "A vehicle's front, or its side and rear: front or side (default: front).")
    private Face face = Face.FRONT;

    @Option(
            names = "--weapon",
            paramLabel = "NAME",
            description = "The way to fire (default: the one that does most harm).")
    private @Nullable String weapon;

    boolean isBare(OddsCall call, String... forDice) {
        return call.isBare(units, List.of(forDice), FOR_LISTS);
    }

    String answer(OddsCall call, boolean json) {
        double inches = call.inches(call.needed(range, "--range"));
        OddsCall.Named<Unit> named = call.units(units, 2, "the firer and the target");
        Stance setting = new Stance(stance.cover, stance.inPosition, face, named.rules());
        FireReport report =
                Chances.fire(named.all().get(0), named.all().get(1), setting, inches, Optional.ofNullable(weapon));
        return json ? OddsJson.of(report) : FireText.of(report);
    }
}
