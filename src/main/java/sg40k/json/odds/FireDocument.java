package sg40k.json.odds;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.odds.FireOdds;
import sg40k.odds.FireOdds.Counted;
import sg40k.odds.FireReport;
import sg40k.odds.Numbers;

/** Fire at infantry: docs/schema/odds-fire.schema.json. */
public record FireDocument(
        String format,
        Optional<String> impossible,
        Optional<String> miss,
        Optional<String> suppressOnly,
        Optional<String> effective,
        Optional<String> meanHits,
        Optional<String> meanWounds,
        Optional<String> meanKills,
        Optional<String> suppressed,
        Optional<String> meanCasualties,
        Optional<List<String>> casualties,
        Optional<List<String>> immobilised,
        Optional<List<String>> results,
        Optional<ShotEntry> shot) {
    public static FireDocument of(Optional<FireOdds.OnFigures> odds, Optional<FireReport> report) {
        return new FireDocument(
                "sg40k-odds-fire/1",
                report.flatMap(known -> known.chosen().impossible()),
                exact(odds, FireOdds.OnFigures::miss),
                exact(odds, FireOdds.OnFigures::suppressOnly),
                exact(odds, FireOdds.OnFigures::effective),
                exact(odds, FireOdds.OnFigures::meanHits),
                exact(odds, FireOdds.OnFigures::meanWounds),
                exact(odds, FireOdds.OnFigures::meanKills),
                exact(odds, FireOdds.OnFigures::suppressed),
                exact(tally(odds, Counted.CASUALTIES), FireOdds.Tally::mean),
                chances(odds, Counted.CASUALTIES),
                chances(odds, Counted.IMMOBILISED),
                chances(odds, Counted.RESULTS),
                report.map(ShotEntry::of));
    }

    static <T> Optional<String> exact(Optional<T> odds, Function<T, BigFraction> value) {
        return odds.map(value).map(Numbers::exact);
    }

    private static Optional<FireOdds.Tally> tally(Optional<FireOdds.OnFigures> odds, Counted counted) {
        return odds.map(FireOdds.OnFigures::tally).filter(tally -> tally.counted() == counted);
    }

    private static Optional<List<String>> chances(Optional<FireOdds.OnFigures> odds, Counted counted) {
        return tally(odds, counted)
                .map(tally -> tally.chances().stream().map(Numbers::exact).toList());
    }
}
