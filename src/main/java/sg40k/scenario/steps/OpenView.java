package sg40k.scenario.steps;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sg40k.explain.Words;
import sg40k.scenario.Both;
import sg40k.scenario.Player;
import sg40k.scenario.SharedView;
import sg40k.scenario.deck.Feature;

/**
 * What lies open to everybody during a set-up. There is no room in it for a card, a list or the seed.
 *
 * @param placed the numbers of the sectors that are on the table, in the order of their placing
 * @param declared each card's terrain, once both players have declared
 * @param story what has happened, a sentence for each step
 */
public record OpenView(
        SharedView shared,
        Both<String> names,
        Stage stage,
        List<Player> awaited,
        List<Integer> placed,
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

    public List<Integer> unplaced() {
        return IntStream.rangeClosed(1, shared.table().sectors().size())
                .filter(sector -> !placed.contains(sector))
                .boxed()
                .toList();
    }

    /** Such as "place a sector". */
    public String task() {
        return switch (stage) {
            case FORCE -> "choose the force size";
            case ARMIES -> "field a force";
            case SECTORS -> "place a sector";
            case DECLARING -> "declare terrain";
            case DEPLOYING -> "deploy";
            case INITIATIVE -> "dice for the first move";
            case READY, PLAYING -> "play";
        };
    }

    /** Such as "Waiting for Ann to place a sector." */
    public String waiting() {
        return firstMove
                .map(first -> "All is set. " + name(first) + " moves first.")
                .orElseGet(() -> "Waiting for "
                        + Words.all(awaited.stream().map(names::of).toList()) + " to " + task() + ".");
    }
}
