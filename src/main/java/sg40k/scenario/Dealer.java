package sg40k.scenario;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sg40k.dice.Dice;
import sg40k.dice.Roll;
import sg40k.dice.SeededDice;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.table.Column;
import sg40k.scenario.table.Landscape;
import sg40k.scenario.table.Table;

/** Rolls and draws everything that chance decides. The choices that follow are {@link Scenario}'s. */
public final class Dealer {
    private static final long LEAST_SEED = 100_000_000_000L;

    private Dealer() {}

    /** Twelve digits: so many seeds fit whatever one player sees that trying them all tells nothing. */
    public static long freshSeed() {
        return new SecureRandom().nextLong(LEAST_SEED, 10 * LEAST_SEED);
    }

    public static Scenario deal(Deck deck, Setup setup, long seed, Given given) {
        // A seed must repeat in every version: keep this order, and roll anything new after the cards.
        // A die is rolled even when the players give their own, so that giving one changes no other.
        Dice dice = new SeededDice(seed);
        Opposed draw = given.draw().orElse(Opposed.roll(dice, "Draw"));
        Opposed intelligence = given.intelligence().orElse(Opposed.roll(dice, "Intelligence"));
        Opposed initiative = given.initiative().orElse(Opposed.roll(dice, "Initiative"));
        Both<Column> columns = Both.each(player -> pick(List.of(Column.values()), dice));
        Both<Card> cards = draw(deck, draw.winner(), given.cards(), dice);
        SharedView shared = new SharedView(
                setup, deck.name(), deck.terms(), draw, intelligence, suggestTable(setup, draw, intelligence));
        return new Scenario(
                seed,
                shared,
                Both.each(player -> new Hand(cards.of(player), columns.of(player))),
                OptionalInt.empty(),
                initiative);
    }

    /** A card that a player brings counts as drawn first. */
    private static Both<Card> draw(Deck deck, Player higher, Both<Optional<Card>> given, Dice dice) {
        Player first = given.of(higher).isEmpty() && given.of(higher.other()).isPresent() ? higher.other() : higher;
        Card firstCard = given.of(first).orElse(pick(deck.cards(), dice));
        List<Card> opponents = deck.opponentsOf(firstCard);
        Card secondCard = given.of(first.other()).orElse(pick(opponents, dice));
        if (!firstCard.goesWith(secondCard)) {
            throw new Refusal(firstCard.name() + " cannot meet " + secondCard.name() + ". It goes with "
                    + Words.any(opponents.stream().map(Card::name).toList()) + ".");
        }
        return Both.each(player -> player == first ? firstCard : secondCard);
    }

    /** The terrain follows from the four dice that both players saw, so the map cannot betray the seed. */
    private static Table suggestTable(Setup setup, Opposed draw, Opposed intelligence) {
        long openRolls = IntStream.of(draw.one(), draw.two(), intelligence.one(), intelligence.two())
                .reduce(0, (digits, face) -> 10 * digits + face - 1);
        return Landscape.suggest(
                setup.size().width(), setup.size().depth(), setup.sectors(), new SeededDice(openRolls));
    }

    private static <T> T pick(List<T> choices, Dice dice) {
        return choices.get(dice.roll(new Roll(choices.size(), "Draw")) - 1);
    }
}
