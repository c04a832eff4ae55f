package sg40k.sheets;

import java.util.Map;
import sg40k.game.Report;
import sg40k.sheets.print.Html;

/** The story and score of a finished game. */
public final class BattleReport {
    private BattleReport() {}

    /** One file that needs no other. */
    public static String html(Report report) {
        return Html.withFonts(Html.render("sheets/report.jte", Map.of("report", report)));
    }
}
