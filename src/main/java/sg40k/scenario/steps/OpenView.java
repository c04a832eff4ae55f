package sg40k.scenario.steps;

import java.util.List;
import java.util.Optional;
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

    /** Such as "Waiting for Ann to place sector 3." */
    public String waiting() {
        String who = "Waiting for "
                + String.join(" and ", awaited.stream().map(names::of).toList());
        return switch (stage) {
            case FORCE -> who + " to choose the force size.";
            case ARMIES -> who + " to field a force.";
            case SECTORS -> who + " to place sector " + (placed + 1) + ".";
            case DECLARING -> who + " to declare terrain.";
            case DEPLOYING -> who + " to deploy.";
            case INITIATIVE -> who + " to dice for the first move.";
            case READY, PLAYING -> name(firstMove.orElseThrow()) + " moves first.";
        };
    }
}
