package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.ArmyList;

/** An army, and where in its text each part of it is. */
public final class Understood {
    final Outline outline;
    private final ArmyList army;
    private final List<Placed> placed;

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
}
