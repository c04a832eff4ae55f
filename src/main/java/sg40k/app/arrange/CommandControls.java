package sg40k.app.arrange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sg40k.app.ListDraft;
import sg40k.app.arrange.Arrangement.Group;
import sg40k.app.arrange.Arrangement.Section;
import sg40k.app.arrange.Control.Option;
import sg40k.explain.Words;
import sg40k.stargrunt.Command.Platoon;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Unit;

/** The army's leader, and each platoon's name and leader. */
final class CommandControls {
    private static final String AUTOMATIC = "By Leadership";
    private static final String NOBODY = "Nobody";

    private CommandControls() {}

    static Section section(ListDraft draft, Platoons platoons) {
        List<Group> groups = new ArrayList<>(List.of(army(draft, platoons)));
        platoons.all().forEach(platoon -> groups.add(platoon(draft, platoons, platoon)));
        return new Section("Command", "", groups);
    }

    private static Group army(ListDraft draft, Platoons platoons) {
        Force force = draft.force();
        String leader =
                force.command().commander().map(id -> force.unit(id).label()).orElse(NOBODY);
        boolean marked =
                draft.list().units().stream().anyMatch(unit -> unit.choices().armyLeader());
        List<Option> options = new ArrayList<>();
        options.add(new Option(AUTOMATIC, () -> ListDraft.editor(draft.text()).armyLeader(OptionalInt.empty())));
        candidates(force)
                .forEach(unit -> options.add(new Option(
                        unit.label(),
                        () -> ListDraft.editor(draft.text()).armyLeader(OptionalInt.of(Unit.positionOf(unit.id()))))));
        List<Control> controls = new ArrayList<>();
        controls.add(Control.choice("Army leader", marked ? leader : AUTOMATIC, options));
        if (platoons.areNamed()) {
            controls.add(Control.button("Deal the platoons afresh", platoons::dealAfresh));
        }
        return new Group("The army", "led by " + (leader.equals(NOBODY) ? "nobody" : leader), controls);
    }

    private static Group platoon(ListDraft draft, Platoons platoons, Platoon platoon) {
        Force force = draft.force();
        List<Option> options = new ArrayList<>();
        if (platoon.leader().isEmpty()) {
            options.add(new Option(NOBODY, draft::text));
        }
        candidates(force).forEach(unit -> options.add(new Option(unit.label(), () -> platoons.lead(platoon, unit))));
        String leader = platoon.leader().map(id -> force.unit(id).label()).orElse(NOBODY);
        return new Group(
                platoon.name(),
                Words.count(platoon.units().size(), "unit"),
                List.of(
                        Control.choice("Platoon leader", leader, options),
                        Control.name("Platoon name", platoon.name(), name -> platoons.rename(platoon, name))));
    }

    /** Characters first, as the likeliest. */
    private static Stream<Unit> candidates(Force force) {
        return force.units().stream().sorted(Comparator.comparing(unit -> unit.kind() != Unit.Kind.CHARACTER));
    }
}
