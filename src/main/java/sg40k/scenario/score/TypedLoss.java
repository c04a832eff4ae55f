package sg40k.scenario.score;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sg40k.explain.Refusal;
import sg40k.stargrunt.Unit;

/** Reads a unit's losses as a player types them: "3", "2 killed, 1 wounded", "routed", "1 immobilised". */
public final class TypedLoss {
    private static final Pattern BETWEEN = Pattern.compile("\\s*(?:[,+]|\\band\\b)\\s*");
    private static final Pattern PART = Pattern.compile("(\\d{1,4}|all)?\\s*([a-z]*)");

    private TypedLoss() {}

    public static UnitLoss read(Unit unit, String typed) {
        return BETWEEN.splitAsStream(typed.strip().toLowerCase(Locale.ROOT))
                .map(part -> part(unit, part))
                .reduce(UnitLoss.NONE, UnitLoss::plus);
    }

    private static UnitLoss part(Unit unit, String typed) {
        Matcher part = PART.matcher(typed);
        if (typed.isEmpty() || !part.matches()) {
            throw unknown(unit, typed);
        }
        Optional<String> number = Optional.ofNullable(part.group(1));
        int count = number.filter(given -> !given.equals("all"))
                .map(Integer::parseInt)
                .orElse(unit.strength());
        String fate = part.group(2);
        if (fate.equals("routed")) {
            if (count != unit.strength()) {
                throw new Refusal(unit.label() + " routs as a whole: write \"routed\" with no number.");
            }
            return new UnitLoss(0, 0, true);
        }
        UnitLoss loss = switch (fate) {
            case "", "lost", "killed", "dead", "wounded", "disabled", "destroyed" -> new UnitLoss(count, 0, false);
            case "immobilised", "immobilized" -> new UnitLoss(0, count, false);
            default -> throw unknown(unit, typed);
        };
        if (number.isEmpty() && unit.strength() > 1) {
            throw new Refusal("How many of " + unit.label() + "? Write \"1 " + fate + "\" or \"all " + fate + "\".");
        }
        return loss;
    }

    private static Refusal unknown(Unit unit, String typed) {
        return new Refusal(
                "\"" + typed + "\" is not a loss that " + unit.label()
                        + " can have. Write a number, alone or with killed, wounded, immobilised, disabled or destroyed; or write routed.");
    }
}
