package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.ArmyList;

/** An army, and where in its text each part of it is. */
public final class Understood {
    final Outline outline;
    private final ArmyList army;
    private final List<Placed> placed;

    /**
     * A sum that the list states.
     *
     * @param of the headings of the entries that it stands under
     */
    public record Sum(Line line, Phrase points, List<Line> of) {}

    Understood(ArmyList army, Outline outline, List<Placed> placed) {
        this.army = army;
        this.outline = outline;
        this.placed = placed;
    }

    public ArmyList army() {
        return army;
    }

    /** The army's units, in the same order. */
    public List<Placed> placed() {
        return placed;
    }

    public Optional<Line> nameLine() {
        return outline.header.nameLine;
    }

    public boolean statesFaction() {
        return outline.header.factionLine.isPresent();
    }

    /** Whether a line is no part of any entry, though it may stand among an entry's lines. */
    public boolean isIndependent(int lineNumber) {
        return outline.independent.contains(lineNumber);
    }

    /** Whether an order stands apart from its unit, and names it. */
    public boolean isByName(Order order) {
        return outline.directions.byName.contains(order);
    }

    /** The totals and subtotals; the size of the game is neither. */
    public List<Sum> sums() {
        List<Line> headings =
                outline.entries.stream().map(entry -> entry.heading).toList();
        return outline.totals.stated.stream()
                .filter(total -> !total.limit())
                .map(total -> new Sum(
                        total.line(),
                        total.points(),
                        total.to() == 0 ? headings : headings.subList(total.from(), total.to())))
                .toList();
    }
}
