package sg40k.wh40k;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import sg40k.explain.Place;

/**
 * One unit of an army list, with every name resolved and every item dealt to its carrier. It has figures or
 * vehicles, not both: a transport or the mounted part of a squad is already a unit of its own.
 *
 * @param title the player's own name for it
 * @param faction its own, which differs from the army's for an ally
 * @param notes special rules that carry over by name
 */
public record ListUnit(
        String name,
        Optional<String> title,
        Faction faction,
        Optional<BigDecimal> points,
        List<Group> groups,
        List<VehicleGroup> vehicles,
        Choices choices,
        List<String> notes,
        Optional<Place> place) {
    public ListUnit {
        groups = List.copyOf(groups);
        vehicles = List.copyOf(vehicles);
        notes = List.copyOf(notes);
    }
}
