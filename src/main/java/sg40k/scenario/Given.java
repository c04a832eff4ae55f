package sg40k.scenario;

import java.util.Optional;
import sg40k.scenario.deck.Card;

/** What the players rolled or drew for themselves, to stand in place of the dealer's own. */
public record Given(
        Optional<Opposed> draw,
        Both<Optional<Card>> cards,
        Optional<Opposed> intelligence,
        Optional<Opposed> initiative) {
    public static final Given NOTHING = new Given(
            Optional.empty(), new Both<>(Optional.empty(), Optional.empty()), Optional.empty(), Optional.empty());
}
