package sg40k.sheets.card;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.stargrunt.Command;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Unit;

/**
 * The chain of command, ready to draw.
 *
 * @param head the company commander; a single platoon has none above its leader
 * @param branches the platoons, then any company-level forces
 */
public record CommandChart(Value level, Optional<Post> head, List<Branch> branches, List<String> breaches) {
    private static final String COMPANY_LEVEL = "Company level";
    private static final int ABREAST = 4;
    private static final int SHORT_COLUMN = 5;

    /** A unit in its place, with a remark such as "attached to Squad Aeneas", or an empty one. */
    public record Post(Unit unit, String remark) {}

    /** A platoon, which should have a leader, or the forces outside the platoons. */
    public record Branch(String name, boolean platoon, Optional<Post> leader, List<Post> units) {}

    public static CommandChart of(Force force) {
        Command command = force.command();
        Map<String, Post> posts = new HashMap<>();
        for (Unit unit : force.units()) {
            posts.put(unit.id(), new Post(unit, attachment(force, unit)));
        }
        List<Branch> branches = new ArrayList<>();
        for (Command.Platoon platoon : command.platoons()) {
            List<Post> units = platoon.units().stream()
                    .filter(id -> !platoon.leader().equals(Optional.of(id)))
                    .map(posts::get)
                    .toList();
            branches.add(new Branch(platoon.name(), true, platoon.leader().map(posts::get), units));
        }
        if (!command.companyLevel().isEmpty()) {
            List<Post> units = command.companyLevel().stream().map(posts::get).toList();
            branches.add(new Branch(COMPANY_LEVEL, false, Optional.empty(), units));
        }
        Value level = Value.of(
                "Command level", command.level(), held -> held == Command.Level.COMPANY ? "company" : "platoon");
        return new CommandChart(level, aboveThePlatoons(command).map(posts::get), branches, command.breaches());
    }

    /** What each unit's card says of its place, by the unit's id. */
    static Map<String, List<String>> posts(Force force) {
        CommandChart chain = of(force);
        Map<String, List<String>> posts = new HashMap<>();
        chain.head().ifPresent(head -> note(posts, head, chain.headTitle()));
        for (Branch branch : chain.branches()) {
            branch.leader().ifPresent(leader -> note(posts, leader, "Leads " + branch.name()));
            branch.units().forEach(post -> note(posts, post, branch.name()));
        }
        return posts;
    }

    /** The branches in rows that fit across a page. A long list of company-level forces takes several columns. */
    public List<List<Branch>> tiers() {
        List<Branch> columns = new ArrayList<>();
        for (Branch branch : branches) {
            int free = ABREAST - columns.size() % ABREAST;
            columns.addAll(branch.platoon() ? List.of(branch) : spread(branch, free));
        }
        List<List<Branch>> tiers = new ArrayList<>();
        for (int from = 0; from < columns.size(); from += ABREAST) {
            tiers.add(columns.subList(from, Math.min(columns.size(), from + ABREAST)));
        }
        return tiers;
    }

    public String headTitle() {
        return level.text().equals("company") ? "Company commander" : "Army leader";
    }

    private static List<Branch> spread(Branch branch, int free) {
        int size = branch.units().size();
        int wanted = (size + SHORT_COLUMN - 1) / SHORT_COLUMN;
        int parts = Math.min(wanted, wanted > 2 * free ? free + ABREAST : free);
        List<Branch> columns = new ArrayList<>();
        for (int part = 0; part < parts; part++) {
            List<Post> units = branch.units().subList(part * size / parts, (part + 1) * size / parts);
            columns.add(new Branch(branch.name(), false, Optional.empty(), units));
        }
        return columns;
    }

    private static Optional<String> aboveThePlatoons(Command command) {
        return command.level().value() == Command.Level.COMPANY
                ? command.commander()
                : command.commander()
                        .filter(id -> command.platoons().stream()
                                .noneMatch(platoon -> platoon.leader().equals(Optional.of(id))));
    }

    private static String attachment(Force force, Unit unit) {
        String squad = force.command().attachments().get(unit.id());
        return squad == null ? "" : "attached to " + force.unit(squad).label();
    }

    private static void note(Map<String, List<String>> posts, Post post, String place) {
        posts.computeIfAbsent(post.unit().id(), unused -> new ArrayList<>())
                .add(post.remark().isEmpty() ? place : place + ", " + post.remark());
    }
}
