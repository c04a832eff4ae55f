package sg40k.json.odds;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Die;
import sg40k.odds.ConfidenceOdds;
import sg40k.odds.Numbers;

/** A confidence test: docs/schema/odds-confidence.schema.json. */
public record ConfidenceDocument(
        String format,
        Die quality,
        int leadership,
        int threat,
        String pass,
        String dropOne,
        String dropTwo,
        List<EndingEntry> after,
        Optional<String> note) {
    public record EndingEntry(String state, String chance) {}

    public static ConfidenceDocument of(ConfidenceOdds odds) {
        return new ConfidenceDocument(
                "sg40k-odds-confidence/1",
                odds.quality(),
                odds.leadership(),
                odds.threat(),
                Numbers.exact(odds.pass()),
                Numbers.exact(odds.dropOne()),
                Numbers.exact(odds.dropTwo()),
                odds.after().stream()
                        .map(ending -> new EndingEntry(ending.state(), Numbers.exact(ending.chance())))
                        .toList(),
                odds.note());
    }
}
