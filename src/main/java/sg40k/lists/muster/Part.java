package sg40k.lists.muster;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sg40k.codex.Member;
import sg40k.codex.VehicleEntry;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;

/**
 * Some of a unit's figures, vehicles, or riders with a bike each, before their kit is dealt.
 *
 * @param figure one of them; its kit is its standard kit, and its count is ignored
 * @param vehicle its kit is its standard kit, and its crew are taken as they are
 * @param given kit for these alone; a rider's may go to the bike, if it is a vehicle's kind of kit
 * @param fitted kit that is certainly for each vehicle
 * @param removed the names of standard kit that they go without
 * @param usual the codex's kit for a figure, where a roster gives its own: it is used only if the roster leaves the
 *     figure with no armour or no gun
 */
public record Part(
        int count,
        Optional<Group> figure,
        Optional<VehicleEntry> vehicle,
        List<Item> given,
        List<Kit> fitted,
        Set<String> removed,
        List<Kit> usual) {

    public Part {
        if (figure.isEmpty() && vehicle.isEmpty()) {
            throw new IllegalArgumentException("a part has a figure or a vehicle");
        }
        given = List.copyOf(given);
        fitted = List.copyOf(fitted);
        removed = Set.copyOf(removed);
        usual = List.copyOf(usual);
    }

    public static Part of(int count, Group figure) {
        return new Part(count, Optional.of(figure), Optional.empty(), List.of(), List.of(), Set.of(), List.of());
    }

    public static Part of(int count, VehicleEntry vehicle) {
        return new Part(count, Optional.empty(), Optional.of(vehicle), List.of(), List.of(), Set.of(), List.of());
    }

    public static Part of(int count, Member member) {
        return new Part(count, member.figure(), member.vehicle(), List.of(), List.of(), Set.of(), List.of());
    }

    public Part times(int number) {
        return new Part(number, figure, vehicle, given, fitted, removed, usual);
    }

    public Part given(List<Item> more) {
        List<Item> all = Stream.concat(given.stream(), more.stream()).toList();
        return new Part(count, figure, vehicle, all, fitted, removed, usual);
    }

    public Part fitted(List<Kit> more) {
        List<Kit> all = Stream.concat(fitted.stream(), more.stream()).toList();
        return new Part(count, figure, vehicle, given, all, removed, usual);
    }

    public Part otherwise(List<Kit> codexKit) {
        return new Part(count, figure, vehicle, given, fitted, removed, codexKit);
    }

    public Part riding(VehicleEntry bike) {
        return new Part(count, figure, Optional.of(bike), given, fitted, removed, usual);
    }

    /** Changes the figure, if it has one: see {@link Group}. */
    public Part changed(UnaryOperator<Group> change) {
        return new Part(count, figure.map(change), vehicle, given, fitted, removed, usual);
    }
}
