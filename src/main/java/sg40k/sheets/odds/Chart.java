package sg40k.sheets.odds;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.odds.Numbers;
import sg40k.sheets.text.TextTable;

/** Chances as percentages, each with a bar. */
final class Chart {
    private static final int FULL_BAR = 40;
    private static final BigFraction WORTH_A_ROW = BigFraction.of(1, 200);

    private final TextTable table = new TextTable().right(1);

    /** The chances of 0, 1, 2 and so on, with the unlikely tail gathered into one row. */
    static TextTable ofCounts(List<BigFraction> chances) {
        Chart chart = new Chart();
        int last = chances.size() - 1;
        BigFraction tail = chances.get(last);
        while (last > 1 && tail.compareTo(WORTH_A_ROW) < 0) {
            tail = tail.add(chances.get(--last));
        }
        for (int count = 0; count < last; count++) {
            chart.row(Integer.toString(count), chances.get(count));
        }
        return chart.row(last + (last < chances.size() - 1 ? " or more" : ""), tail)
                .table();
    }

    Chart row(String label, BigFraction chance) {
        table.row(label, Numbers.percent(chance), "#".repeat((int) Math.round(chance.doubleValue() * FULL_BAR)));
        return this;
    }

    TextTable table() {
        return table;
    }
}
