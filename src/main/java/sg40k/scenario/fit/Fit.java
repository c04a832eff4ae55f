package sg40k.scenario.fit;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import sg40k.stargrunt.Unit;

/**
 * A force held against a budget.
 *
 * @param faults why it does not fit; none when it does
 * @param choices ways to make it fit, the fullest first
 * @param smallest the cost of the least that is a legal force: a leader and a squad, where the list has them
 */
public record Fit(Prices prices, Budget budget, List<String> faults, List<Choice> choices, BigDecimal smallest) {
    private static final int MOST_CHOICES = 4;
    private static final int MOST_TRIES = 6;

    /** For prices that do not depend on which other units are taken. */
    public static Fit of(Prices prices, Budget budget) {
        return of(prices, budget, kept -> prices);
    }

    /** For prices that may: a leader costs more Stargrunt points once promoted, so each choice is priced afresh. */
    public static Fit of(Prices prices, Budget budget, Function<List<Unit>, Prices> afresh) {
        List<String> faults = budget.faults(prices, prices.force().units());
        List<Choice> choices = faults.isEmpty() ? List.of() : fullestFirst(legalChoices(prices, budget, afresh));
        return new Fit(prices, budget, faults, choices, new Trimmer(prices, budget).smallest());
    }

    public boolean fits() {
        return faults.isEmpty();
    }

    /** The cost of the list's off-table support. */
    public BigDecimal support() {
        return prices.offTable(prices.force().units());
    }

    private static List<Choice> legalChoices(Prices prices, Budget budget, Function<List<Unit>, Prices> afresh) {
        int target = budget.allowance();
        for (int tries = 0; tries < MOST_TRIES && target >= 0; tries++) {
            List<Choice> found = new Trimmer(prices, new Budget(target, budget.support()))
                    .choices().stream()
                            .map(choice ->
                                    new Choice(choice.aim(), choice.kept(), choice.left(), afresh.apply(choice.kept())))
                            .toList();
            List<Choice> legal = found.stream()
                    .filter(choice ->
                            budget.faults(choice.prices(), choice.kept()).isEmpty())
                    .toList();
            if (!legal.isEmpty() || found.isEmpty()) {
                return legal;
            }
            target = found.stream()
                            .mapToInt(choice -> prices.total(choice.kept()).intValue())
                            .min()
                            .orElseThrow()
                    - 1;
        }
        return List.of();
    }

    private static List<Choice> fullestFirst(List<Choice> choices) {
        return choices.stream()
                .max(Comparator.comparing(Choice::total))
                .map(fullest -> Stream.concat(
                                Stream.of(
                                        new Choice(closest(fullest), fullest.kept(), fullest.left(), fullest.prices())),
                                choices.stream().filter(choice -> !choice.aim().equals(fullest.aim())))
                        .limit(MOST_CHOICES)
                        .toList())
                .orElse(List.of());
    }

    /** Its title would otherwise hide that the commander has made way. */
    private static String closest(Choice fullest) {
        return "Closest to the allowance"
                + (fullest.aim().equals(Trimmer.CHEAPEST_LEADER) ? ", with the cheapest leader" : "");
    }
}
