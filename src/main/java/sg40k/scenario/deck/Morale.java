package sg40k.scenario.deck;

import sg40k.dice.Die;
import sg40k.stargrunt.Fatigue;
import sg40k.stargrunt.Motivation;

/**
 * The state that a card puts its side in.
 *
 * @param airDefence the die that enemy aircraft face over this side
 * @param chits support request chits
 */
public record Morale(Motivation motivation, Fatigue fatigue, Die airDefence, int chits) {
    /** For a card that is silent, and for a game with no scenario. */
    public static final Morale DEFAULT = new Morale(Motivation.MEDIUM, Fatigue.FRESH, Die.D4, 0);
}
