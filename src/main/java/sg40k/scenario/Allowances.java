package sg40k.scenario;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import sg40k.explain.Derived;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;

/** How large a force each player may field. */
public final class Allowances {
    private Allowances() {}

    static int forceFactor(Card card, int handicap) {
        return Math.max(1, card.forceFactor() + handicap);
    }

    /** With no pick, the higher force factor gets the usual force, so that nobody needs more than they brought. */
    static Both<Derived<Integer>> usual(Setup setup, Both<Integer> factors) {
        int higher = Math.max(factors.one(), factors.two());
        return factors.map(factor -> setup.scale().share(setup.scale().usualForce(setup.size()), factor, higher));
    }

    static Both<Derived<Integer>> picked(Scale scale, Both<Integer> factors, Player attacker, int force) {
        Derived<Integer> pick = Derived.of(force, "the Attacker picked " + scale.words(force));
        return Both.each(
                player -> player == attacker ? pick : scale.share(pick, factors.of(player), factors.of(attacker)));
    }

    /** Each pair of force factors that the deck can deal, from the best for player 1 to the worst. */
    public static List<Both<Integer>> ratios(Deck deck) {
        return deck.cards().stream()
                .flatMap(card -> deck.opponentsOf(card).stream()
                        .map(other -> new Both<>(card.forceFactor(), other.forceFactor())))
                .map(pair -> pair.one().equals(pair.two()) ? new Both<>(1, 1) : pair)
                .distinct()
                .sorted(Comparator.comparingDouble(pair -> (double) pair.two() / pair.one()))
                .toList();
    }

    /** The largest allowances in the ratio of the force factors that ask neither player for more than they have. */
    public static Both<Integer> largest(Both<BigDecimal> armies, Both<Integer> factors) {
        return Both.each(player -> armies.of(player.other())
                .multiply(BigDecimal.valueOf(factors.of(player)))
                .divide(BigDecimal.valueOf(factors.of(player.other())), 0, RoundingMode.FLOOR)
                .min(armies.of(player))
                .min(BigDecimal.valueOf(Scale.LARGEST_FORCE))
                .intValue());
    }
}
