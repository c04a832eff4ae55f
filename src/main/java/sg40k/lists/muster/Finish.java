package sg40k.lists.muster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Codex;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.VehicleGroup;
import sg40k.wh40k.Weapon;

/** The last touches: a crew where there is none, missiles for an empty launcher, one leader, and like with like. */
record Finish(Codex codex, Faction faction) {
    private static final List<String> USUAL_MISSILES = List.of("Frag Missile", "Krak Missile");

    /** The leader comes first. Characters outrank sergeants, and the best Leadership is the senior. */
    List<Group> figures(List<Group> dealt) {
        Optional<Group> senior = dealt.stream()
                .filter(Group::character)
                .max(Comparator.comparing(Group::leader)
                        .thenComparingInt(group -> group.profile().leadership()));
        List<Group> ranked = new ArrayList<>();
        for (Group group : dealt) {
            ranked.add(senior.map(one -> group.leading(one.equals(group))).orElse(group));
        }
        ranked.sort(Comparator.comparing(group -> !group.leader()));
        return merged(ranked);
    }

    List<VehicleGroup> vehicles(List<VehicleGroup> dealt) {
        Map<VehicleGroup, Integer> counts = new LinkedHashMap<>();
        for (VehicleGroup group : dealt) {
            counts.merge(
                    new VehicleGroup(group.name(), 1, group.profile(), crew(group), loaded(group.kit())),
                    group.count(),
                    Integer::sum);
        }
        return counts.entrySet().stream()
                .map(like -> times(like.getKey(), like.getValue()))
                .sorted(Comparator.comparing(group -> group.crew().stream().noneMatch(Group::leader)))
                .toList();
    }

    private List<Group> crew(VehicleGroup vehicle) {
        if (vehicle.crew().isEmpty() && vehicle.profile().walker().isEmpty()) {
            return codex.lineTrooper(faction).stream().toList();
        }
        return figures(vehicle.crew());
    }

    /** The order of a figure's kit makes no difference. */
    private List<Group> merged(List<Group> groups) {
        Map<List<Object>, Group> alike = new LinkedHashMap<>();
        for (Group group : groups) {
            List<Kit> kit = loaded(group.kit());
            alike.merge(
                    List.of(group.carrying(List.of()).times(1), Set.copyOf(kit)),
                    group.carrying(kit),
                    (first, more) -> first.times(first.count() + more.count()));
        }
        return List.copyOf(alike.values());
    }

    private List<Kit> loaded(List<Kit> kit) {
        return kit.stream().map(this::loaded).toList();
    }

    private Kit loaded(Kit kit) {
        boolean empty = Gear.firesMissiles(kit)
                && kit.ammunition().isEmpty()
                && ((Weapon) kit.item())
                        .modes().stream().allMatch(mode -> mode.strength().isEmpty());
        Kit loaded = kit;
        for (String type : empty ? USUAL_MISSILES : List.<String>of()) {
            Optional<Weapon> missile = codex.weapon(type, faction);
            if (missile.isPresent()) {
                loaded = Gear.loaded(loaded, missile.get());
            }
        }
        return loaded;
    }

    private static VehicleGroup times(VehicleGroup one, int count) {
        return new VehicleGroup(one.name(), count, one.profile(), one.crew(), one.kit());
    }
}
