package sg40k.json.odds;

import static sg40k.json.odds.FireDocument.exact;

import java.util.Optional;
import sg40k.odds.Prospect;

/** One way to fire, in brief. */
public record WayEntry(
        String weapon,
        Optional<String> impossible,
        Optional<String> suppressed,
        Optional<String> meanCasualties,
        Optional<String> knockedOut) {
    static WayEntry of(Prospect way, boolean atVehicle) {
        Optional<String> harm = exact(way.chance(), Prospect.Chance::harm);
        return new WayEntry(
                way.weapon(),
                way.impossible(),
                exact(way.chance(), Prospect.Chance::suppressed),
                atVehicle ? Optional.empty() : harm,
                atVehicle ? harm : Optional.empty());
    }
}
