package sg40k.odds;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Distribution;

/** The exact odds of one fire action. Where it has several rolls to hit, the best of them is what counts. */
public sealed interface FireOdds {
    /** The chance that the target takes a suppression marker. */
    BigFraction suppressed();

    /** What a {@link Tally} counts. */
    enum Counted {
        /** Fit figures put out of action, after saves, spare wounds and power armour's own roll. */
        CASUALTIES,
        /** Figures that a web or the like stops for good. */
        IMMOBILISED,
        /** Wound and kill results, where no unit is known to take them. */
        RESULTS
    }

    /** The chance of exactly 0, 1, 2 and so on, up to the most that can happen. */
    record Tally(Counted counted, BigFraction mean, List<BigFraction> chances) {
        static Tally of(Counted counted, Distribution<Integer> numbers) {
            return new Tally(
                    counted,
                    numbers.mean(Integer::intValue),
                    IntStream.rangeClosed(0, Collections.max(numbers.outcomes()))
                            .mapToObj(numbers::chanceOf)
                            .toList());
        }
    }

    /**
     * The means count wound and kill results that are not saved, whoever takes them.
     *
     * @param suppressOnly the chance of a roll that earns suppression and no hits
     * @param effective the chance of a roll that goes on to hits
     */
    record OnFigures(
            BigFraction miss,
            BigFraction suppressOnly,
            BigFraction effective,
            BigFraction suppressed,
            BigFraction meanHits,
            BigFraction meanWounds,
            BigFraction meanKills,
            Tally tally)
            implements FireOdds {}

    /**
     * Immobilised and systems out count only where the vehicle is not knocked out.
     *
     * @param pierced the chance that small arms reach the occupants; absent for heavy weapons
     */
    record OnVehicle(
            BigFraction miss,
            BigFraction minorHit,
            BigFraction majorHit,
            BigFraction suppressed,
            BigFraction destroyed,
            BigFraction disabled,
            BigFraction immobilised,
            BigFraction systemsOut,
            Optional<BigFraction> pierced)
            implements FireOdds {
        public BigFraction knockedOut() {
            return destroyed.add(disabled);
        }
    }
}
