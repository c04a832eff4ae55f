package sg40k.sheets;

import java.util.Map;
import sg40k.odds.Matchup;
import sg40k.sheets.print.Html;
import sg40k.sheets.print.Paper;

/** A match-up as heat maps, one for each army at each range. */
public final class MatchupSheet {
    private MatchupSheet() {}

    /** One file that needs no other. */
    public static String html(Matchup matchup, Paper paper) {
        return Html.withFonts(Html.render("sheets/matchup.jte", Map.of("matchup", matchup, "paper", paper)));
    }

    /** The same as part of a web page that has {@link ForceSheets#css()}. */
    public static String preview(Matchup matchup) {
        return "<div class=\"sheet\">" + Html.render("sheets/heat.jte", Map.of("matchup", matchup)) + "</div>";
    }
}
