package sg40k.scenario;

import sg40k.explain.Refusal;
import sg40k.scenario.table.Table;

/**
 * What the players agree before any card is drawn.
 *
 * @param handicaps -1, 0 or +1 to each player's force factor
 */
public record Setup(Size size, Scale scale, int sectors, Both<Integer> handicaps) {
    public Setup {
        Table.requireSectors(sectors);
        if (handicaps.list().stream().anyMatch(handicap -> handicap < -1 || handicap > 1)) {
            throw new Refusal("A handicap is +1 or -1.");
        }
    }
}
