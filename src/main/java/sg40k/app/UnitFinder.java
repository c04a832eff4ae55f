package sg40k.app;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.apache.commons.text.similarity.LevenshteinDistance;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Unit;

/** Finds the unit that a player means by a typed name: its label, title or name, or a part of one. */
public final class UnitFinder {
    private static final int MOST_CHOICES = 30;
    private static final int SHORTEST_TO_CORRECT = 5;
    private static final LevenshteinDistance SLIPS = new LevenshteinDistance(2);

    private UnitFinder() {}

    /** The closest kind of match decides. It refuses, listing the choices, when none or several units fit. */
    public static Unit find(Force force, String typed) {
        String wanted = plain(typed);
        List<Predicate<Unit>> closestFirst = List.of(
                unit -> unit.label().equals(typed),
                unit -> plain(unit.label()).equals(wanted) || unit.id().equals(wanted),
                unit -> plain(unit.name()).equals(wanted),
                unit -> hasEveryWord(unit, wanted),
                unit -> isSlipFor(wanted, unit.label()) || isSlipFor(wanted, unit.name()));
        List<Unit> found = Closest.of(force.units(), closestFirst);
        if (found.isEmpty()) {
            throw new Refusal(force.name() + " has no unit called \"" + typed + "\". " + choose(force.units()));
        }
        if (found.size() > 1) {
            throw new Refusal("\"" + typed + "\" fits more than one unit of " + force.name() + ". " + choose(found));
        }
        return found.get(0);
    }

    private static boolean hasEveryWord(Unit unit, String wanted) {
        String words = " " + plain(unit.label() + " " + unit.name()) + " ";
        return !wanted.isEmpty() && Arrays.stream(wanted.split(" ")).allMatch(word -> words.contains(" " + stem(word)));
    }

    /** A number must match whole; a word may be the start of one, or its plural. */
    private static String stem(String word) {
        if (word.chars().allMatch(Character::isDigit)) {
            return word + " ";
        }
        return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }

    /** "Rhino 3" is not a slip for "Rhino 1". */
    private static boolean isSlipFor(String wanted, String name) {
        return wanted.length() >= SHORTEST_TO_CORRECT
                && wanted.chars().noneMatch(Character::isDigit)
                && SLIPS.apply(wanted, plain(name)) >= 0;
    }

    private static String choose(List<Unit> units) {
        List<String> labels = units.stream()
                .limit(MOST_CHOICES)
                .map(unit -> "\"" + unit.label() + "\"")
                .toList();
        int more = units.size() - labels.size();
        return "Choose " + Words.any(labels) + (more > 0 ? ", or one of " + more + " more." : ".");
    }

    private static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }
}
