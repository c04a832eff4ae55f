package sg40k.lists.roster;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Something picked in a roster: an entry, a figure, a weapon or a switch. Which of these it is, the file does not say.
 *
 * @param title the player's own name for it; empty text if there is none
 * @param number how many there are in all, not for each of its parent
 * @param cost its own, for all of them, without its children's
 * @param rules the names of its special rules
 * @param children with identical ones merged, so that every dialect gives the same tree
 */
public record Selection(
        String name,
        String title,
        int number,
        BigDecimal cost,
        List<Statline> profiles,
        List<String> rules,
        List<String> categories,
        List<Selection> children,
        int line,
        int lastLine) {

    /** More of anything than this is past the limit on figures, and is not counted further. */
    private static final int MOST = 10_000_000;

    /** What makes two selections the same thing, however many there are of each. */
    private record Likeness(String name, List<Statline> profiles, Map<Likeness, Double> childrenForEach) {}

    public Selection {
        profiles = List.copyOf(profiles);
        rules = List.copyOf(rules);
        categories = List.copyOf(categories);
        children = merged(children);
    }

    /** A selection of which only the name and number are known, as in a plain-text export. */
    public static Selection named(String name, int number, BigDecimal cost, List<Selection> children, int line) {
        return new Selection(name, "", number, cost, List.of(), List.of(), List.of(), children, line, line);
    }

    public static int capped(long number) {
        return (int) Math.min(number, MOST);
    }

    /** With its children's. */
    public BigDecimal points() {
        return children.stream().map(Selection::points).reduce(cost, BigDecimal::add);
    }

    /** So many times as many, of its children too. */
    public Selection times(int factor) {
        List<Selection> more =
                children.stream().map(child -> child.times(factor)).toList();
        return new Selection(
                name, title, capped((long) number * factor), cost, profiles, rules, categories, more, line, lastLine);
    }

    Selection with(List<Statline> otherProfiles, List<Selection> otherChildren) {
        return new Selection(
                name, title, number, cost, otherProfiles, rules, categories, otherChildren, line, lastLine);
    }

    /** Itself and everything under it. */
    Stream<Selection> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Selection::all));
    }

    Stream<Statline> profiles(Statline.Kind kind) {
        return profiles.stream().filter(profile -> !profile.hidden() && profile.kind() == kind);
    }

    private static List<Selection> merged(List<Selection> siblings) {
        if (siblings.size() < 2) {
            return List.copyOf(siblings);
        }
        Map<Likeness, Selection> merged = new LinkedHashMap<>();
        siblings.forEach(one -> merged.merge(one.likeness(), one, Selection::plus));
        return List.copyOf(merged.values());
    }

    private Likeness likeness() {
        Map<Likeness, Double> forEach = new HashMap<>();
        children.forEach(child -> forEach.put(child.likeness(), (double) child.number / number));
        return new Likeness(name, profiles, forEach);
    }

    private Selection plus(Selection other) {
        List<Selection> both =
                Stream.concat(children.stream(), other.children.stream()).toList();
        return new Selection(
                name,
                title,
                capped((long) number + other.number),
                cost.add(other.cost),
                profiles,
                rules,
                categories,
                both,
                line,
                lastLine);
    }
}
