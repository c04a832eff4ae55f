package sg40k.odds;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Distribution;
import sg40k.stargrunt.fire.Success;

/** The exact odds of one fire action. */
public sealed interface FireOdds {
    ToHit toHit();

    /** The chance that the target takes a suppression marker. */
    BigFraction suppressed();

    /** Where an action has several rolls, the best of them. */
    record ToHit(BigFraction failure, BigFraction minor, BigFraction major) {
        static ToHit of(Distribution<Success> best) {
            return new ToHit(
                    best.chanceOf(Success.FAILURE), best.chanceOf(Success.MINOR), best.chanceOf(Success.MAJOR));
        }
    }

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

    /** The means count wound and kill results that are not saved, whoever takes them. */
    record OnFigures(
            ToHit toHit,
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
            ToHit toHit,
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
