package sg40k.lists.muster;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Group;
import sg40k.wh40k.ListUnit;
import sg40k.wh40k.VehicleGroup;

/** Splits an entry into units: those on foot, then those who ride, then each psyker and transport among them. */
final class Detachments {
    private final Draft draft;
    private final Finish finish;
    private final List<Group> onFoot = new ArrayList<>();
    private final List<Group> psykers = new ArrayList<>();
    private final List<VehicleGroup> ridden = new ArrayList<>();
    private final List<VehicleGroup> others = new ArrayList<>();
    private final List<ListUnit> units = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    Detachments(Draft draft, List<Carriers> dealt, Finish finish) {
        this.draft = draft;
        this.finish = finish;
        for (Carriers carriers : dealt) {
            if (carriers.onFoot()) {
                Group group = carriers.figure().orElseThrow();
                boolean guest = group.character() && group.mastery() > 0 && !carriers.isKinOf(dealt.get(0));
                (guest ? psykers : onFoot).add(group);
            } else {
                (carriers.hasFigure() ? ridden : others).add(carriers.vehicles().orElseThrow());
            }
        }
        if (onFoot.isEmpty()) {
            ridden.addAll(others);
            others.clear();
        }
        formMainUnits();
        psykers.forEach(this::detach);
        others.forEach(this::detach);
    }

    List<ListUnit> units() {
        return units;
    }

    List<Notice> notices() {
        return notices;
    }

    private void formMainUnits() {
        if (onFoot.isEmpty() || ridden.isEmpty()) {
            units.add(main(draft.points, onFoot, ridden, draft.choices));
            return;
        }
        int riders = ridden.stream().mapToInt(VehicleGroup::count).sum();
        int all = riders + onFoot.stream().mapToInt(Group::count).sum();
        Optional<BigDecimal> mounted = draft.points.map(points -> mountedShare(points, riders, all));
        boolean leaderRides =
                ridden.stream().flatMap(group -> group.crew().stream()).anyMatch(Group::character)
                        && onFoot.stream().noneMatch(Group::character);
        ListUnit walking = main(
                draft.points.flatMap(points -> mounted.map(points::subtract)),
                onFoot,
                List.of(),
                leaderRides ? Choices.NONE : draft.choices);
        ListUnit riding = main(mounted, List.of(), ridden, leaderRides ? draft.choices : Choices.NONE);
        units.addAll(leaderRides ? List.of(riding, walking) : List.of(walking, riding));
        notices.add(Notice.info(draft.name + ": the mounted part, " + riders + " of " + all + ", is a unit of its own"
                + mounted.map(points -> ", with " + Words.plain(points) + " of the points")
                        .orElse("")));
    }

    /** The bikes' own cost, and the riders' equal shares of the rest. */
    private BigDecimal mountedShare(BigDecimal points, int riders, int all) {
        BigDecimal bikes = draft.rides.stream()
                .map(Draft.Ride::points)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .min(points);
        return points.subtract(bikes)
                .multiply(BigDecimal.valueOf(riders))
                .divide(BigDecimal.valueOf(all), 0, RoundingMode.DOWN)
                .add(bikes);
    }

    private ListUnit main(
            Optional<BigDecimal> points, List<Group> groups, List<VehicleGroup> vehicles, Choices choices) {
        return new ListUnit(
                draft.name,
                draft.title,
                draft.faction,
                points,
                finish.figures(groups),
                finish.vehicles(vehicles),
                choices,
                List.copyOf(draft.notes),
                draft.place);
    }

    private void detach(Group psyker) {
        for (int one = 0; one < psyker.count(); one++) {
            detach(psyker.name(), List.of(psyker.times(1)), List.of());
        }
    }

    private void detach(VehicleGroup transport) {
        for (int one = 0; one < transport.count(); one++) {
            detach(
                    transport.name(),
                    List.of(),
                    List.of(new VehicleGroup(
                            transport.name(), 1, transport.profile(), transport.crew(), transport.kit())));
        }
    }

    private void detach(String name, List<Group> groups, List<VehicleGroup> vehicles) {
        notices.add(Notice.info(name + " is a unit of its own"
                + draft.points
                        .map(any -> "; its cost is in the points of " + draft.name)
                        .orElse("")));
        units.add(new ListUnit(
                name,
                Optional.empty(),
                draft.faction,
                draft.points.map(any -> BigDecimal.ZERO),
                finish.figures(groups),
                finish.vehicles(vehicles),
                Choices.NONE,
                List.of(),
                draft.place));
    }
}
