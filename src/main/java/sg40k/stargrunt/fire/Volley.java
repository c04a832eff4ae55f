package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sg40k.dice.Die;
import sg40k.stargrunt.state.Arms;

/** Who fires what in a unit's volley. */
final class Volley {
    private static final Comparator<Gun> BY_WORTH = Comparator.comparing((Gun gun) -> gun.isSupport())
            .thenComparingInt(gun -> gun.isSupport() ? gun.firepower().sides() : SmallArms.halves(gun.mode()))
            .thenComparingInt(gun -> gun.impact().map(Die::sides).orElse(0));

    private Volley() {}

    /**
     * One gun for each copy that fires. A figure fires its best weapon of those that qualify. A vehicle fires all
     * its own that do, and leaves it to its rider or crew only when there is none.
     */
    static List<Gun> of(List<Gun> guns, Predicate<Gun> qualifies) {
        Map<Integer, Map<String, Gun>> carriers = new LinkedHashMap<>();
        for (Gun gun : guns) {
            if (gun.ready() > 0 && qualifies.test(gun)) {
                String hand = gun.mounted() ? Arms.name(gun.weapon()) : "";
                carriers.computeIfAbsent(gun.carrier(), carrier -> new LinkedHashMap<>())
                        .merge(hand, gun, (held, other) -> BY_WORTH.compare(other, held) > 0 ? other : held);
            }
        }
        List<Gun> firing = new ArrayList<>();
        for (Map<String, Gun> hands : carriers.values()) {
            for (Gun gun : hands.values()) {
                if (gun.mounted() || hands.size() == 1) {
                    firing.addAll(Collections.nCopies(gun.together(), gun));
                }
            }
        }
        return firing;
    }
}
