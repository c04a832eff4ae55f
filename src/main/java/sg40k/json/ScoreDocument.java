package sg40k.json;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.scenario.score.Losses;
import sg40k.scenario.score.Score;
import sg40k.scenario.score.Success;
import sg40k.stargrunt.Support;

/** A score, as docs/schema/score.schema.json describes it. */
public record ScoreDocument(
        String format,
        int victoryPoints,
        Success success,
        Lost enemy,
        Lost own,
        Optional<Support> support,
        List<Line> working) {
    /** Values are exact, as a whole number or a fraction such as "100/3". */
    public record Lost(String lost, String total, int steps) {}

    public record Line(int points, String reason, List<String> details) {}

    public static ScoreDocument of(Score score) {
        return new ScoreDocument(
                "sg40k-score/1",
                score.victoryPoints(),
                score.success(),
                lost(score.enemy()),
                lost(score.own()),
                score.supportUsed(),
                score.lines().stream()
                        .map(line -> new Line(line.points(), line.reason(), line.working()))
                        .toList());
    }

    private static Lost lost(Losses losses) {
        return new Lost(exact(losses.lost()), exact(losses.total()), losses.steps());
    }

    private static String exact(BigFraction value) {
        return value.getNumerator()
                + (value.getDenominator().equals(BigInteger.ONE) ? "" : "/" + value.getDenominator());
    }
}
