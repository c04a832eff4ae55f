package sg40k.game.table;

import java.util.Optional;
import sg40k.scenario.Player;
import sg40k.stargrunt.hazards.Blast;

/**
 * Something that lies on the table.
 *
 * @param number tells it from others of its name
 * @param blast what a cloud does
 * @param smoke the clouds that a fire trails
 */
public record Marker(int number, Kind kind, Player side, Optional<Blast> blast, int smoke) {
    public enum Kind {
        CLOUD("Cloud"),
        FIRE("Fire"),
        COMMAND_MINE("Command mine"),
        DECOY("Decoy");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** Such as "Smoke 3". */
    public String name() {
        return blast.map(Blast::name).orElse(kind.words) + " " + number;
    }

    public boolean isHarmful() {
        return kind == Kind.FIRE
                || (kind == Kind.CLOUD && blast.filter(Blast::strikes).isPresent());
    }
}
