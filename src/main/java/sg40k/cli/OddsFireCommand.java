package sg40k.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sg40k.app.OddsJson;
import sg40k.cli.Output.Format;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.odds.FireOdds;
import sg40k.odds.Odds;
import sg40k.sheets.odds.FireText;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.fire.Shot;
import sg40k.stargrunt.fire.Strike;

/** {@code sg40k odds fire}. */
@Command(
        name = "fire",
        description = "One fire action: a named unit at another, or bare dice at infantry.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  sg40k odds fire examples/eldar.txt:Guardians \\",
            "      examples/ultramarines.txt:Terminators --range 20",
            "  sg40k odds fire --quality D8 --firepower D10 --support D8 --range-die D6 \\",
            "      --impact D10 --armour D6"
        })
final class OddsFireCommand implements Runnable {
    @Mixin
    private final ShotOptions named = new ShotOptions();

    @Option(names = "--quality", paramLabel = "DIE", description = "Bare dice: the firer's quality, D4 to D12.")
    private Die quality = Die.D8;

    @Option(names = "--firepower", paramLabel = "DIE", description = "Bare dice: the firepower of its small arms.")
    private Die firepower = Die.D8;

    @Option(
            names = "--support",
            paramLabel = "DIE",
            split = ",",
            description = "Bare dice: a support weapon that joins in. Repeatable.")
    private List<Die> support = new ArrayList<>();

    @Option(names = "--range-die", paramLabel = "DIE", description = "Bare dice: the range die, cover included.")
    private Die rangeDie = Die.D8;

    @Option(names = "--impact", paramLabel = "DIE", description = "Bare dice: the small arms' impact.")
    private Die impact = Die.D8;

    @Option(names = "--armour", paramLabel = "DIE", description = "Bare dice: the target's armour, cover included.")
    private Die armour = Die.D8;

    @Mixin
    private final Output output;

    @Mixin
    private final OddsCall call;

    OddsFireCommand(Console console) {
        output = new Output(console, Format.TEXT, Format.JSON);
        call = new OddsCall(console);
    }

    @Override
    public void run() {
        boolean json = output.format() == Format.JSON;
        boolean bare =
                named.isBare(call, "--quality", "--firepower", "--support", "--range-die", "--impact", "--armour");
        output.write(bare ? fromDice(json) : named.answer(call, json));
    }

    private String fromDice(boolean json) {
        call.need("--quality", "--firepower", "--range-die", "--impact", "--armour");
        List<Roll> dice = new ArrayList<>(List.of(Roll.of(quality, "Quality"), Roll.of(firepower, "Firepower")));
        support.forEach(die -> dice.add(Roll.of(die, "Support")));
        Shot.AtFigures shot = new Shot.AtFigures(dice, rangeDie, Strike.of(impact, 0, HouseRules.NONE));
        FireOdds.OnFigures odds = Odds.of(shot, armour);
        return json
                ? OddsJson.of(odds)
                : FireText.of(shot, "Impact " + impact + " against armour " + armour + ".", odds);
    }
}
