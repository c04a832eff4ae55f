package sg40k.odds;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.stargrunt.fire.Option;

/** One way to fire, in brief: enough to choose among them. */
public sealed interface Prospect {
    /** The name of its {@link Option}. */
    String weapon();

    /** Why it has no odds, if it has none. */
    default Optional<String> impossible() {
        return this instanceof None none ? Optional.of(none.reason()) : Optional.empty();
    }

    /** Its odds, if it has any. */
    default Optional<Chance> chance() {
        return this instanceof Chance chance ? Optional.of(chance) : Optional.empty();
    }

    /** No odds, with a reason such as "out of effective range", and then the inches that it does reach. */
    record None(String weapon, String reason, int reach) implements Prospect {}

    /**
     * The headline odds.
     *
     * @param harm the mean casualties, or against a vehicle the chance to knock it out
     */
    record Chance(Option.Attack attack, BigFraction suppressed, BigFraction harm) implements Prospect {
        private static final Comparator<Chance> BY_WORTH = Comparator.comparingDouble(
                        (Chance chance) -> chance.harm.doubleValue())
                .thenComparingDouble(chance -> chance.suppressed.doubleValue());

        @Override
        public String weapon() {
            return attack.name();
        }
    }

    /** The one that does most harm, then suppresses most, then comes first. If none can fire, the one that reaches furthest. */
    static Prospect best(List<Prospect> prospects) {
        Prospect best = prospects.get(0);
        for (Prospect prospect : prospects) {
            best = beats(prospect, best) ? prospect : best;
        }
        return best;
    }

    private static boolean beats(Prospect prospect, Prospect held) {
        if (prospect instanceof Chance chance) {
            return !(held instanceof Chance other) || Chance.BY_WORTH.compare(chance, other) > 0;
        }
        return held instanceof None other && ((None) prospect).reach() > other.reach();
    }
}
