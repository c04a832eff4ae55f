package sg40k.lists;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.ListUnit;
import sg40k.wh40k.VehicleGroup;

/** A unit in a few lines that a test can spell out: "7 Space Marine: Power Armour, Boltgun". */
public final class RollCall {
    private RollCall() {}

    /** A line for each group. A leader has a star, and a vehicle's crew follow it in braces. */
    public static List<String> of(ListUnit unit) {
        return Stream.concat(
                        unit.groups().stream().map(RollCall::of),
                        unit.vehicles().stream().map(RollCall::of))
                .toList();
    }

    /** How many of a weapon the unit has in all, with its crews'. */
    public static int count(ListUnit unit, String item) {
        return count(unit.groups(), item)
                + unit.vehicles().stream()
                        .mapToInt(group -> group.count() * (inKit(group.kit(), item) + count(group.crew(), item)))
                        .sum();
    }

    /** Its figures, or its vehicles. */
    public static int size(ListUnit unit) {
        return unit.groups().stream().mapToInt(Group::count).sum()
                + unit.vehicles().stream().mapToInt(VehicleGroup::count).sum();
    }

    private static int count(List<Group> groups, String item) {
        return groups.stream()
                .mapToInt(group -> group.count() * inKit(group.kit(), item))
                .sum();
    }

    private static int inKit(List<Kit> kit, String item) {
        return kit.stream()
                .filter(one -> one.item().name().equals(item))
                .mapToInt(Kit::count)
                .sum();
    }

    private static String of(Group group) {
        return group.count() + " " + group.name() + (group.leader() ? "*" : "")
                + (group.mastery() > 0 ? " (mastery " + group.mastery() + ")" : "")
                + group.mount().map(mount -> " on " + mount.name()).orElse("")
                + of(group.kit());
    }

    private static String of(VehicleGroup group) {
        return group.count() + " " + group.name() + of(group.kit())
                + group.crew().stream().map(crew -> " {" + of(crew) + "}").collect(Collectors.joining());
    }

    private static String of(List<Kit> kit) {
        return kit.isEmpty() ? "" : kit.stream().map(RollCall::of).collect(Collectors.joining(", ", ": ", ""));
    }

    private static String of(Kit kit) {
        List<String> with = Stream.concat(
                        kit.ammunition().stream().map(load -> load.type().name()),
                        kit.aids().stream().map(Equipment::name))
                .toList();
        return (kit.count() > 1 ? kit.count() + " " : "")
                + (kit.twinLinked() ? "twin " : "")
                + kit.item().name()
                + kit.mount().map(mount -> "@" + mount).orElse("")
                + (with.isEmpty() ? "" : " (" + String.join(", ", with) + ")");
    }
}
