package sg40k.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Die;
import sg40k.stargrunt.Vehicle;

/** Identical vehicles of a unit. */
public record VehicleDocument(
        String name,
        int count,
        int size,
        Armour armour,
        String mobility,
        Die ecm,
        int transport,
        boolean openTopped,
        boolean decoyLauncher,
        @Nullable Integer closeCombatShift,
        boolean leader,
        @Nullable String warhammer,
        List<String> wargear,
        List<WeaponDocument> weapons,
        List<FigureDocument> crew,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, List<StepDocument>> working) {

    public record Armour(int front, int side) {}

    static VehicleDocument of(Vehicle vehicle, boolean explained) {
        Working working = Working.toWrite(explained);
        return new VehicleDocument(
                vehicle.name(),
                vehicle.count(),
                working.put("size", vehicle.size()),
                new Armour(working.put("front", vehicle.front()), working.put("side", vehicle.side())),
                Json.key(working.put("mobility", vehicle.mobility())),
                working.put("ecm", vehicle.ecm()),
                vehicle.transport(),
                vehicle.openTopped(),
                vehicle.decoyLauncher(),
                working.put("closeCombatShift", vehicle.closeCombatShift()).orElse(null),
                vehicle.leader(),
                vehicle.warhammer().orElse(null),
                vehicle.wargear(),
                WeaponDocument.of(vehicle.weapons(), explained),
                vehicle.crew().stream()
                        .map(member -> FigureDocument.of(member, explained))
                        .toList(),
                working.steps());
    }

    Vehicle toVehicle() {
        Working steps = new Working(working);
        return new Vehicle(
                name,
                count,
                steps.get("size", size),
                steps.get("front", armour.front()),
                steps.get("side", armour.side()),
                steps.get("mobility", Keys.parse(Vehicle.Mobility.class, mobility)),
                steps.get("ecm", ecm),
                crew.stream().map(FigureDocument::toFigure).toList(),
                transport,
                openTopped,
                decoyLauncher,
                steps.find("closeCombatShift", closeCombatShift),
                leader,
                weapons.stream().map(WeaponDocument::toWeapon).toList(),
                wargear,
                Optional.ofNullable(warhammer));
    }
}
