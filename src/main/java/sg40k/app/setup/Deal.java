package sg40k.app.setup;

import java.util.List;
import java.util.OptionalLong;
import sg40k.explain.Refusal;
import sg40k.lists.TextFile;
import sg40k.scenario.Both;
import sg40k.scenario.Dealer;
import sg40k.scenario.Given;
import sg40k.scenario.Player;
import sg40k.scenario.Scenario;
import sg40k.scenario.Setup;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.deck.DeckReader;
import sg40k.scenario.steps.Progress;

/**
 * What the host asks for.
 *
 * @param names as typed; a blank one becomes "Player 1" or "Player 2"
 * @param seesSaved whether each player may pick, and so read, the host's saved armies
 */
public record Deal(
        Setup setup, Both<String> names, Both<Boolean> seesSaved, Deck deck, OptionalLong seed, Given given) {
    public static final int LONGEST_NAME = 30;

    /** Reads a player's own deck file. */
    public static Deck deck(String fileName, byte[] content) {
        return DeckReader.read(fileName, TextFile.decode(fileName, content));
    }

    Progress progress() {
        Both<String> called = Both.each(this::name);
        if (called.one().equalsIgnoreCase(called.two())) {
            throw new Refusal("Both players are called " + called.one() + ". Give them different names.");
        }
        Scenario dealt = Dealer.deal(deck, setup, seed.orElseGet(Dealer::freshSeed), given);
        return new Progress(dealt, called, seed.isPresent(), List.of(), false);
    }

    private String name(Player player) {
        String name = names.of(player).replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new Refusal(player.words() + "'s name is over the limit of " + LONGEST_NAME + " letters.");
        }
        return name.isEmpty() ? player.words() : name;
    }
}
