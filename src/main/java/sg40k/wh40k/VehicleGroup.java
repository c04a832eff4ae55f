package sg40k.wh40k;

import java.util.List;

/**
 * Identical vehicles.
 *
 * @param crew the crew or riders of one vehicle, with their own kit; where a list names none, the faction's line
 *     trooper. Empty only for a walker with a profile of its own
 * @param kit the weapons and cards of one vehicle
 */
public record VehicleGroup(String name, int count, VehicleProfile profile, List<Group> crew, List<Kit> kit) {
    public VehicleGroup {
        crew = List.copyOf(crew);
        kit = List.copyOf(kit);
    }
}
