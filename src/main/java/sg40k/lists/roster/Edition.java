package sg40k.lists.roster;

import java.util.Locale;
import java.util.regex.Pattern;
import sg40k.explain.Refusal;

/** Tells Warhammer 40,000's 2nd edition from other editions and games, by the name of a roster's game system. */
public final class Edition {
    private static final Pattern GAME = Pattern.compile("40[ ,.]?(k|000)");
    private static final Pattern SECOND = Pattern.compile("\\b(2nd|second|2e|v2|ed(ition)? 2)\\b");
    private static final Pattern SPIN_OFF = Pattern.compile("kill ?team|epic|apocalypse|heresy");

    private Edition() {}

    /** Refuses any other game by its name. A roster that names none is given the benefit of the doubt. */
    public static void check(String file, String system) {
        String name = system.toLowerCase(Locale.ROOT);
        boolean ours = GAME.matcher(name).find()
                && SECOND.matcher(name).find()
                && !SPIN_OFF.matcher(name).find();
        if (!ours && !name.isBlank()) {
            throw refusal(file, "this roster is for " + Labels.tidy(system));
        }
    }

    public static Refusal refusal(String file, String finding) {
        return Refusal.of(file, finding + "; only Warhammer 40,000 2nd edition armies can be converted");
    }
}
