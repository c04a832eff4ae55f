package sg40k.sheets.odds;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.odds.Numbers;
import sg40k.sheets.text.Lines;
import sg40k.sheets.text.TextTable;

/** One paragraph of some odds, in the words that the terminal and the web page share: sentences, working, bars. */
public record Passage(List<String> sentences, List<String> steps, List<Bar> bars) {
    public record Bar(String label, BigFraction chance) {}

    private static final int FULL_BAR = 40;

    public Passage {
        sentences = List.copyOf(sentences);
        steps = List.copyOf(steps);
        bars = List.copyOf(bars);
    }

    static Passage saying(String... sentences) {
        return new Passage(List.of(sentences), List.of(), List.of());
    }

    static Lines text(List<Passage> passages) {
        Lines page = new Lines();
        for (Passage passage : passages) {
            page.blank();
            passage.sentences.forEach(page::add);
            passage.steps.forEach(step -> page.item(2, step));
            if (!passage.bars.isEmpty()) {
                page.table(2, passage.chart());
            }
        }
        return page;
    }

    private TextTable chart() {
        TextTable table = new TextTable().right(1);
        for (Bar bar : bars) {
            int length = (int) Math.round(bar.chance.doubleValue() * FULL_BAR);
            table.row(bar.label, Numbers.percent(bar.chance), "#".repeat(length));
        }
        return table;
    }
}
