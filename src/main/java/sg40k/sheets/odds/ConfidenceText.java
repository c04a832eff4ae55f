package sg40k.sheets.odds;

import java.util.ArrayList;
import java.util.List;
import sg40k.odds.ConfidenceOdds;

/** The odds of a confidence test, for people. */
public final class ConfidenceText {
    private ConfidenceText() {}

    public static String of(ConfidenceOdds odds) {
        return Passage.text(passages(odds)).toString();
    }

    public static List<Passage> passages(ConfidenceOdds odds) {
        Chart test = new Chart()
                .row("Passes", odds.pass())
                .row("Drops one level", odds.dropOne())
                .row("Drops two levels", odds.dropTwo());
        List<String> sentences = new ArrayList<>(List.of("Quality " + odds.quality() + " must beat leadership "
                + odds.leadership() + " plus threat level " + odds.threat() + "."));
        odds.note().ifPresent(sentences::add);
        List<Passage> passages = new ArrayList<>(List.of(new Passage(sentences, List.of(), List.of()), test.under()));
        if (!odds.after().isEmpty()) {
            Chart after = new Chart();
            odds.after().forEach(ending -> after.row(ending.state(), ending.chance()));
            passages.add(after.under("Afterwards"));
        }
        return passages;
    }
}
