package sg40k.lists.definitions;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import sg40k.codex.VehicleEntry;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Rule;
import sg40k.wh40k.VehicleProfile;

/** Reads a Vehicle line. A clause that is nothing else is standard kit. */
final class VehicleClauses {
    private final References references;
    private final List<Group> crew = new ArrayList<>();
    private final List<Kit> kit = new ArrayList<>();
    private final List<Kit> options = new ArrayList<>();
    private final Set<Rule> rules = EnumSet.noneOf(Rule.class);
    private final Cursor line;
    private final ProfileClauses walker;
    private String walkerName;
    private Optional<VehicleProfile.Type> type = Optional.empty();
    private OptionalInt ram = OptionalInt.empty();
    private Optional<List<Integer>> front = Optional.empty();
    private int transport;
    private boolean openTopped;

    private VehicleClauses(String name, Cursor line, References references) {
        this.references = references;
        this.line = line;
        this.walker = new ProfileClauses(line);
        this.walkerName = name;
    }

    static VehicleEntry vehicle(String name, Cursor line, References references, Consumer<String> assumed) {
        VehicleClauses clauses = new VehicleClauses(name, line, references);
        while (line.hasClause()) {
            if (!clauses.takeNumber() && !clauses.takeWord() && !clauses.walker.take()) {
                clauses.kit.addAll(references.kit(line));
            }
        }
        VehicleProfile profile = clauses.profile(name, assumed);
        return new VehicleEntry(profile, clauses.crew(profile), clauses.kit, clauses.options);
    }

    /** A vehicle's special rules are its crew's. A walker that has rules and no crew is its own pilot. */
    private List<Group> crew(VehicleProfile profile) {
        if (rules.isEmpty()) {
            return crew;
        }
        if (crew.isEmpty()) {
            Profile own = profile.walker().orElseThrow(() -> line.refuse("a vehicle with special rules needs a crew"));
            return List.of(new Group(own.name(), 1, own, false, false, 0, Optional.empty(), rules, List.of()));
        }
        return crew.stream().map(this::withRules).toList();
    }

    private Group withRules(Group member) {
        Set<Rule> all = EnumSet.copyOf(rules);
        all.addAll(member.rules());
        return new Group(
                member.name(),
                member.count(),
                member.profile(),
                false,
                false,
                member.mastery(),
                member.mount(),
                all,
                member.kit());
    }

    private boolean takeNumber() {
        OptionalInt number = line.number("ram", "ram strength", "ram s");
        if (number.isPresent()) {
            ram = number;
            return true;
        }
        number = line.number("transport", "transports", "carries", "capacity");
        if (number.isPresent()) {
            transport = number.getAsInt();
            return true;
        }
        Optional<String> armour = line.value("front", "front armour", "armour");
        armour.ifPresent(values -> front = Optional.of(front(values)));
        // Side and rear armour follow from the front.
        return armour.isPresent() || line.value("side", "rear", "side/rear").isPresent();
    }

    private boolean takeWord() {
        int start = line.position();
        Optional<VehicleProfile.Type> stated = line.takeOneOf(Vocabulary.VEHICLE_TYPES);
        if (stated.isPresent() && (type.isEmpty() || line.atClauseEnd())) {
            type = stated;
            return true;
        }
        line.backTo(start);
        Optional<Rule> rule = MemberClauses.rule(line);
        if (rule.isPresent()) {
            rules.add(rule.get());
        } else if (line.take("open topped")) {
            openTopped = true;
        } else if (line.take("crew")) {
            line.take(':');
            crew.add(references.crew(line));
        } else if (line.take("option")) {
            options.addAll(references.kit(line));
        } else if (line.take("profile")) {
            walkerName = line.name();
        } else {
            return false;
        }
        return true;
    }

    /** A location without a number, written as a dash, does not count. */
    private List<Integer> front(String values) {
        List<Integer> numbers = new ArrayList<>();
        for (String value : values.split("/", -1)) {
            if (!value.equals("-")) {
                numbers.add(line.whole(value, "front"));
            }
        }
        return numbers;
    }

    private VehicleProfile profile(String name, Consumer<String> assumed) {
        Optional<Profile> own = walker.isEmpty() ? Optional.empty() : Optional.of(walkerProfile(assumed));
        if (ram.isEmpty() && own.isEmpty()) {
            throw line.refuse(Cursor.shortened(name) + " needs its ram strength, such as: ram 7");
        }
        if (front.isEmpty()) {
            throw line.refuse(
                    Cursor.shortened(name) + " needs the front armour of each location, such as: front 15/20");
        }
        if (type.isEmpty() && own.isEmpty()) {
            assumed.accept(name + " has no type, so it is taken as tracked");
        }
        return new VehicleProfile(
                name,
                type.orElse(own.isPresent() ? VehicleProfile.Type.WALKER : VehicleProfile.Type.TRACKED),
                ram.orElseGet(() -> own.orElseThrow().strength()),
                front.get(),
                transport,
                openTopped,
                own);
    }

    /** A datafax gives a walker no Toughness or Wounds. */
    private Profile walkerProfile(Consumer<String> mended) {
        walker.unlessGiven("T", "-");
        walker.unlessGiven("W", "1");
        return walker.profile(walkerName, crew.stream().findFirst().map(Group::profile), mended);
    }
}
