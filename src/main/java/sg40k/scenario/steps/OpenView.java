package sg40k.scenario.steps;

import java.util.List;
import java.util.Optional;
import sg40k.explain.Words;
import sg40k.scenario.Both;
import sg40k.scenario.Player;
import sg40k.scenario.SharedView;
import sg40k.scenario.deck.Feature;

/**
 * What lies open to everybody during a set-up. There is no room in it for a card, a list or the seed.
 *
 * @param placed how many sectors are on the table
 * @param declared each card's terrain, once both players have declared
 * @param story what has happened, a sentence for each step
 */
public record OpenView(
        SharedView shared,
        Both<String> names,
        Stage stage,
        List<Player> awaited,
        int placed,
        Both<List<Feature>> declared,
        Optional<Player> firstMove,
        List<String> story) {

    public String name(Player player) {
        return names.of(player);
    }

    public String title() {
        return names.one() + " against " + names.two();
    }

    /** Whether the roads and water can still be moved. */
    public boolean routesOpen() {
        return stage == Stage.DEPLOYING && awaited.contains(shared.defender());
    }

    /** Such as "place sector 3". */
    public String task() {
        return switch (stage) {
            case FORCE -> "choose the force size";
            case ARMIES -> "field a force";
            case SECTORS -> "place sector " + (placed + 1);
            case DECLARING -> "declare terrain";
            case DEPLOYING -> "deploy";
            case INITIATIVE -> "dice for the first move";
            case READY, PLAYING -> "play";
        };
    }

    /** Such as "Waiting for Ann to place sector 3." */
    public String waiting() {
        return firstMove
                .map(first -> "All is set. " + name(first) + " moves first.")
                .orElseGet(() -> "Waiting for "
                        + Words.all(awaited.stream().map(names::of).toList()) + " to " + task() + ".");
    }
}
