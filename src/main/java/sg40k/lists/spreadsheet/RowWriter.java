package sg40k.lists.spreadsheet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Words;
import sg40k.lists.input.Points;

/** Writes each row under the header as a line of a typed list. */
final class RowWriter {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |army |list |points )?totals?\\b.{0,20}|sum:?");
    private static final Pattern SUBTOTAL = Pattern.compile("(?i)sub[- ]?totals?\\b.*|.+ (sub[- ]?)?total:?");
    private static final Pattern BUDGET = Pattern.compile(
            "(?i)((points?|pts) )?(limit|budget|remaining|left|left over|spare|unspent|to spend)( points| pts)?:?");
    private static final Pattern RULE = Pattern.compile("[-:= ]+");

    private final String file;
    private final Header header;
    private final Consumer<Notice> notices;
    private final Costs costs;

    RowWriter(String file, Header header, Consumer<Notice> notices) {
        this.file = file;
        this.header = header;
        this.notices = notices;
        costs = new Costs(file, header, notices);
    }

    /** Why a row is passed over, if it is. A last row with nothing but numbers is the total; any other, a subtotal. */
    Optional<String> skipped(Row row, boolean last) {
        if (row.filled().equals(header.row().filled())) {
            return Optional.of("skipped as the header");
        } else if (row.filled().stream().allMatch(cell -> RULE.matcher(cell).matches())) {
            return Optional.of("skipped as a rule between rows");
        }
        if (Points.parse(header.cell(row, Column.NUMBER))
                        .filter(number -> number.signum() == 0)
                        .isPresent()
                && !isTotal(row, last)) {
            notices.accept(Notice.info("rows with a number of 0 are not in the army"));
            return Optional.of("skipped, since its number is 0");
        }
        if (isTotal(row, last) && lastNumber(row).isEmpty()) {
            return Optional.of("skipped as a total");
        }
        if (isBudget(row.filled().get(0))) {
            return Optional.of("skipped as the points allowed or left");
        }
        boolean subtotal = !isTotal(row, last)
                && (SUBTOTAL.matcher(row.filled().get(0)).matches() || isOnlyNumbers(row) || isSumOfSection(row));
        return subtotal ? Optional.of("skipped as a subtotal") : Optional.empty();
    }

    String line(Row row, boolean last) {
        if (isTotal(row, last)) {
            return "Total"
                    + costs.stated(row)
                            .or(() -> lastNumber(row))
                            .map(points -> ": " + Words.plain(points) + " pts")
                            .orElse("");
        }
        String unit = header.cell(row, Column.UNIT);
        String model = header.cell(row, Column.MODEL);
        Optional<BigDecimal> points = costs.of(row);
        String wargear = wargear(row, points);
        String count = count(row);
        String cost = points.map(sum -> " (" + Words.plain(sum) + " pts)").orElse("");
        String kit = wargear.isEmpty() ? "" : ": " + wargear;
        if (unit.isEmpty() && model.isEmpty()) {
            return wargear.isEmpty() ? String.join(" ", row.filled()) : "  " + count + wargear + cost;
        } else if (unit.isEmpty()) {
            return "  " + count + model + cost + kit;
        }
        String title = header.cell(row, Column.NAME).replace('"', '\'');
        String named = unit + (title.isEmpty() || title.equals(unit) ? "" : " \"" + title + "\"");
        return model.isEmpty() || model.equals(unit)
                ? count + named + cost + kit
                : named + cost + ": " + count + model + (wargear.isEmpty() ? "" : " with " + wargear);
    }

    /** Whether a cell labels the points that are allowed, or left to spend. */
    static boolean isBudget(String cell) {
        return BUDGET.matcher(cell).matches();
    }

    private boolean isTotal(Row row, boolean last) {
        return TOTAL.matcher(row.filled().get(0)).matches()
                || TOTAL.matcher(header.cell(row, Column.UNIT)).matches()
                || (last && isOnlyNumbers(row));
    }

    /** "Characters" in a column of sections, with its points or its share of them. */
    private boolean isSumOfSection(Row row) {
        List<String> cells = row.filled();
        return cells.size() > 1
                && cells.get(0).equals(header.cell(row, Column.SECTION))
                && cells.stream()
                        .skip(1)
                        .allMatch(cell -> Costs.parse(cell.replace("%", "")).isPresent());
    }

    /** A cell that holds only a cost is no wargear, and gives way to the row's own points. */
    private String wargear(Row row, Optional<BigDecimal> points) {
        List<String> named = new ArrayList<>();
        for (String cell : header.cells(row, Column.WARGEAR)) {
            if (points.isEmpty() || Costs.parse(cell).isEmpty()) {
                named.add(cell);
            } else {
                warn(
                        row,
                        "the wargear \"" + cell + "\" is only a number, so it was not read; the row has "
                                + Words.plain(points.get()) + " points");
            }
        }
        return String.join(", ", named);
    }

    private String count(Row row) {
        String cell = header.cell(row, Column.NUMBER);
        Count count = Count.of(cell);
        if (count.doubtful()) {
            warn(
                    row,
                    "the number \"" + cell + "\" is no plain count, so "
                            + count.number()
                                    .map(number -> "it was read as " + number)
                                    .orElse("the unit has its usual size"));
        }
        return count.words();
    }

    private void warn(Row row, String text) {
        notices.accept(Notice.warning(text).at(Place.at(file, row.number())));
    }

    private static Optional<BigDecimal> lastNumber(Row row) {
        return row.filled().stream().flatMap(cell -> Costs.parse(cell).stream()).reduce((first, second) -> second);
    }

    private static boolean isOnlyNumbers(Row row) {
        return row.filled().stream().allMatch(cell -> Costs.parse(cell).isPresent());
    }
}
