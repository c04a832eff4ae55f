package sg40k.lists.roster;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A roster as its builder wrote it, in any dialect, without its rule text.
 *
 * @param system the game that it says it is for; empty text if it does not say
 * @param total the points that it says it comes to
 * @param namesOnly whether it is a plain-text export, which never has profiles
 */
public record Roster(String name, String system, Optional<BigDecimal> total, boolean namesOnly, List<Force> forces) {
    /** The entries that were picked from one catalogue. A force nested in another comes straight after it. */
    public record Force(String catalogue, List<Selection> entries) {
        public Force {
            entries = List.copyOf(entries);
        }
    }

    public Roster {
        forces = List.copyOf(forces);
    }
}
