package sg40k.lists.writing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.explain.Words;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.orders.Supplies;
import sg40k.lists.typed.tokens.Quotes;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.ListUnit;
import sg40k.wh40k.VehicleGroup;

/**
 * Finds the shortest lines for one unit. Each wording is read back before it is used, so the reader's rules about
 * standard kit are stated nowhere but in the reader; the last resort spells everything out.
 */
final class UnitWriter {
    private static final String INDENT = "\n  ";

    private final ListUnit unit;
    private final Wording wording;
    private final Function<String, Optional<ListUnit>> reader;

    /** The unit's lines, and the notes that they give it unasked. */
    record Written(String text, List<String> notes) {}

    /** @param reader gives the one unit that some lines make */
    UnitWriter(ListUnit unit, Wording wording, Function<String, Optional<ListUnit>> reader) {
        this.unit = unit;
        this.wording = wording;
        this.reader = reader;
    }

    Written write() {
        String details = unit.title().map(title -> " " + Quotes.around(title)).orElse("")
                + unit.points()
                        .map(points -> " (" + Words.plain(points) + " pts)")
                        .orElse("");
        String named = unit.name().chars().anyMatch(Character::isISOControl) ? "" : unit.name() + details;
        String quoted = "Unit " + Quotes.around(unit.name()) + details;
        return alone(named)
                .or(() -> checked(named + groups(named)))
                .or(() -> checked(quoted + groups(quoted)))
                .orElseGet(() -> new Written(quoted + spelledOut(quoted), List.of()));
    }

    /** One figure or vehicle needs no group line. */
    private Optional<Written> alone(String heading) {
        int count = unit.groups().stream().mapToInt(Group::count).sum()
                + unit.vehicles().stream().mapToInt(VehicleGroup::count).sum();
        return count > 1
                ? Optional.empty()
                : shortest(
                                words -> heading + (words.isEmpty() ? "" : INDENT + words),
                                kit(unit),
                                UnitWriter::kit,
                                read -> Likeness.same(read, unit))
                        .flatMap(this::checked);
    }

    private Optional<Written> checked(String text) {
        return reader.apply(text)
                .filter(read -> Likeness.same(read, unit))
                .map(read -> new Written(text, read.notes()));
    }

    private String groups(String heading) {
        return Stream.concat(
                        unit.groups().stream().map(group -> figures(heading, INDENT, group, ListUnit::groups, true)),
                        unit.vehicles().stream().map(group -> vehicles(heading, group, true)))
                .collect(Collectors.joining());
    }

    private String spelledOut(String heading) {
        return Stream.concat(
                        unit.groups().stream().map(group -> figures(heading, INDENT, group, ListUnit::groups, false)),
                        unit.vehicles().stream().map(group -> vehicles(heading, group, false)))
                .collect(Collectors.joining());
    }

    /**
     * A group line or crew line.
     *
     * @param above the lines that it is read under
     * @param found where its figures are in the unit that is read back
     */
    private String figures(
            String above, String start, Group group, Function<ListUnit, List<Group>> found, boolean briefly) {
        String profile = wording.label(group.profile());
        String own = start + group.count() + " " + Wording.name(group.name());
        String renamed = own + " as " + Wording.name(profile);
        Function<String, Optional<Group>> first = line -> reader.apply(above + line)
                .flatMap(read -> found.apply(read).stream().findFirst());
        Predicate<Group> fits =
                read -> read.name().equals(group.name()) && read.profile().equals(group.profile());
        String who = briefly && first.apply(own).filter(fits).isPresent() ? own : renamed;
        String head = who + Wording.bracketed(traits(group, first.apply(who)));
        Function<ListUnit, List<Kit>> carried = read ->
                found.apply(read).stream().flatMap(one -> one.kit().stream()).toList();
        Predicate<ListUnit> right = read -> found.apply(read).stream()
                .map(one -> Likeness.of(one.leading(group.leader())))
                .toList()
                .equals(List.of(Likeness.of(group)));
        return shortest(words -> above + withKit(head, words), group.kit(), carried, right)
                .filter(any -> briefly)
                .map(text -> text.substring(above.length()))
                .orElseGet(() -> withKit(head, only(group.kit())));
    }

    /** @param plain what the figures are read as when nothing is said of them */
    private List<String> traits(Group group, Optional<Group> plain) {
        // Alone, a character always leads; among others that is decided afresh.
        Group unsaid = plain.map(read ->
                        read.character() && group.character() ? read.leading(read.leader() && group.leader()) : read)
                .orElse(group);
        List<String> traits = new ArrayList<>(wording.traits(group, unsaid));
        if (unsaid.character() && !group.character()) {
            traits.removeIf(trait -> trait.endsWith("leader"));
            traits.add(group.leader() ? "leader" : "not leader");
        }
        boolean rivals = unit.groups().stream().filter(Group::character).count() > 1;
        if (rivals && group.character() && !traits.contains("leader")) {
            traits.add(group.leader() ? "leader" : "not leader");
        }
        return traits;
    }

    private String vehicles(String heading, VehicleGroup group, boolean briefly) {
        String start = INDENT + group.count() + " ";
        Predicate<ListUnit> right = read -> read.groups().isEmpty()
                && read.vehicles().stream().map(Likeness::of).toList().equals(List.of(Likeness.of(group)));
        String label = wording.label(group.profile());
        Optional<String> brief = Stream.concat(
                        group.crew().stream()
                                .limit(Gear.isBike(group.profile()) ? 1 : 0)
                                .map(Group::name),
                        Stream.of(label))
                .filter(any -> briefly)
                .flatMap(name -> shortest(
                        words -> heading + withKit(start + Wording.name(name), words),
                        kit(group),
                        UnitWriter::kit,
                        right)
                        .stream())
                .findFirst();
        if (brief.isPresent()) {
            return brief.get().substring(heading.length());
        }
        String line = withFittings(heading, group, briefly);
        if (briefly && reader.apply(line).filter(right).isPresent()) {
            return line.substring(heading.length());
        }
        Function<ListUnit, List<Group>> crew = read ->
                read.vehicles().stream().flatMap(one -> one.crew().stream()).toList();
        return line.substring(heading.length())
                + group.crew().stream()
                        .map(one -> figures(line, INDENT + "  Crew: ", one, crew, briefly))
                        .collect(Collectors.joining());
    }

    /** The heading and a group line with the vehicles' own kit, which says nothing of their crew. */
    private String withFittings(String heading, VehicleGroup group, boolean briefly) {
        String start = INDENT + group.count() + " ";
        String label = wording.label(group.profile());
        String bare = start + Wording.name(label);
        boolean riders = reader.apply(heading + withKit(bare, only(group.kit())))
                .filter(read -> fitted(read).equals(group.kit()))
                .isEmpty();
        String head = riders || !briefly ? start + Quotes.around(label) : bare;
        return shortest(
                        words -> heading + withKit(head, words),
                        group.kit(),
                        UnitWriter::fitted,
                        read -> fitted(read).size() == group.kit().size()
                                && Likeness.beyond(fitted(read), group.kit()).isEmpty()
                                && read.vehicles().size() == 1)
                .filter(any -> briefly && !Gear.isBike(group.profile()))
                .orElseGet(() -> heading + withKit(head, only(group.kit())));
    }

    /**
     * Says nothing of the kit, or else what is missing, and then also what was lost or left over by saying so.
     *
     * @param text the lines, given the words for the kit
     */
    private Optional<String> shortest(
            UnaryOperator<String> text,
            List<Kit> kit,
            Function<ListUnit, List<Kit>> carried,
            Predicate<ListUnit> right) {
        List<Kit> said = new ArrayList<>();
        Set<String> denied = new LinkedHashSet<>();
        for (int attempt = 0; attempt < 3; attempt++) {
            String lines = text.apply(Stream.concat(said.stream().map(wording::kit), denied.stream())
                    .collect(Collectors.joining(", ")));
            Optional<ListUnit> read = reader.apply(lines);
            if (read.isEmpty() || right.test(read.get())) {
                return read.map(any -> lines);
            }
            List<Kit> missing = Likeness.beyond(kit, carried.apply(read.get()));
            if (attempt > 0 || missing.isEmpty()) {
                Likeness.beyond(carried.apply(read.get()), kit)
                        .forEach(extra -> denied.add("no " + wording.item(extra.item())));
            }
            said.addAll(Likeness.beyond(missing, said));
        }
        return Optional.empty();
    }

    private String only(List<Kit> kit) {
        return kit.isEmpty()
                ? "nothing"
                : "only " + kit.stream().map(wording::kit).collect(Collectors.joining(", "));
    }

    private static String withKit(String head, String kit) {
        return kit.isEmpty() ? head : head + ": " + kit;
    }

    private static List<Kit> kit(ListUnit unit) {
        return Supplies.kit(unit).toList();
    }

    private static List<Kit> kit(VehicleGroup group) {
        return Stream.concat(group.crew().stream().flatMap(crew -> crew.kit().stream()), group.kit().stream())
                .toList();
    }

    private static List<Kit> fitted(ListUnit unit) {
        return unit.vehicles().stream().flatMap(group -> group.kit().stream()).toList();
    }
}
