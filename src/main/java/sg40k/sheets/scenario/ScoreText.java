package sg40k.sheets.scenario;

import sg40k.explain.Words;
import sg40k.scenario.score.Score;
import sg40k.sheets.text.Lines;
import sg40k.sheets.text.TextTable;

/** A score with its working. */
public final class ScoreText {
    private ScoreText() {}

    public static String of(Score score) {
        TextTable sum = new TextTable().right(0);
        for (Score.Line line : score.lines()) {
            sum.row(line.points() == 0 ? "0" : Words.signed(line.points()), line.reason());
            line.working().forEach(step -> sum.row("", "- " + step));
        }
        return new Lines()
                .add("Victory points: " + score.victoryPoints())
                .blank()
                .table(2, sum)
                .toString();
    }
}
