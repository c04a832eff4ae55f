package sg40k.sheets.odds;

import sg40k.odds.ConfidenceOdds;
import sg40k.sheets.text.Lines;

/** The odds of a confidence test, for people. */
public final class ConfidenceText {
    private ConfidenceText() {}

    public static String of(ConfidenceOdds odds) {
        Chart test = new Chart()
                .row("Passes", odds.pass())
                .row("Drops one level", odds.dropOne())
                .row("Drops two levels", odds.dropTwo());
        Lines page = new Lines()
                .add("Quality " + odds.quality() + " must beat leadership " + odds.leadership() + " plus threat level "
                        + odds.threat() + ".");
        odds.note().ifPresent(page::add);
        page.blank().table(2, test.table());
        if (!odds.after().isEmpty()) {
            Chart after = new Chart();
            odds.after().forEach(ending -> after.row(ending.state(), ending.chance()));
            page.blank().add("Afterwards").table(2, after.table());
        }
        return page.toString();
    }
}
