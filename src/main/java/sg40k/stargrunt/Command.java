package sg40k.stargrunt;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.explain.Derived;

/**
 * The chain of command. Units are named by their ids.
 *
 * @param attachments each character that starts with a squad, and that squad
 * @param breaches the rules of organisation that the force breaks, each with a way to mend it; also warnings
 */
public record Command(
        Derived<Level> level,
        Optional<String> commander,
        List<Platoon> platoons,
        List<String> companyLevel,
        Map<String, String> attachments,
        List<String> breaches) {
    public enum Level {
        PLATOON,
        COMPANY
    }

    public record Platoon(String name, Optional<String> leader, List<String> units) {
        /** "1st Platoon" for 1. */
        public static String numbered(int number) {
            int last = number / 10 % 10 == 1 ? 0 : number % 10;
            return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th") + " Platoon";
        }
    }
}
