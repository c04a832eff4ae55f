package sg40k.lists.spreadsheet;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Words;
import sg40k.lists.input.Points;

/** Writes each row under the header as a line of a typed list. */
final class RowWriter {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |army |list |points )?totals?\\b.{0,20}|sum:?");
    private static final Pattern SUBTOTAL = Pattern.compile("(?i)sub[- ]?totals?\\b.*|.+ (sub[- ]?)?total:?");
    private static final Pattern POINTS_WORD = Pattern.compile("(?i) ?(pts?|points?)\\.?$");

    private static final Pattern RULE = Pattern.compile("[-:= ]+");
    private static final Pattern AROUND_COUNT = Pattern.compile("(?i)^[x×] ?| ?([x×]|models?|men|figures?)$");

    private final String file;
    private final Header header;
    private final Consumer<Notice> notices;

    RowWriter(String file, Header header, Consumer<Notice> notices) {
        this.file = file;
        this.header = header;
        this.notices = notices;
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
        boolean subtotal =
                !isTotal(row, last) && (SUBTOTAL.matcher(row.filled().get(0)).matches() || isOnlyNumbers(row));
        return subtotal ? Optional.of("skipped as a subtotal") : Optional.empty();
    }

    String line(Row row, boolean last) {
        if (isTotal(row, last)) {
            return "Total"
                    + statedPoints(row)
                            .or(() -> lastNumber(row))
                            .map(points -> ": " + Words.plain(points) + " pts")
                            .orElse("");
        }
        String unit = header.cell(row, Column.UNIT);
        String model = header.cell(row, Column.MODEL);
        String wargear = String.join(", ", header.cells(row, Column.WARGEAR));
        String count = count(row);
        String costs =
                points(row).map(points -> " (" + Words.plain(points) + " pts)").orElse("");
        String kit = wargear.isEmpty() ? "" : ": " + wargear;
        if (unit.isEmpty() && model.isEmpty()) {
            return wargear.isEmpty() ? String.join(" ", row.filled()) : "  " + count + wargear + costs;
        } else if (unit.isEmpty()) {
            return "  " + count + model + costs + kit;
        }
        String title = header.cell(row, Column.NAME).replace('"', '\'');
        String named = unit + (title.isEmpty() || title.equals(unit) ? "" : " \"" + title + "\"");
        return model.isEmpty() || model.equals(unit)
                ? count + named + costs + kit
                : named + costs + ": " + count + model + (wargear.isEmpty() ? "" : " with " + wargear);
    }

    private boolean isTotal(Row row, boolean last) {
        return TOTAL.matcher(row.filled().get(0)).matches()
                || TOTAL.matcher(header.cell(row, Column.UNIT)).matches()
                || (last && isOnlyNumbers(row));
    }

    private String count(Row row) {
        String cell = AROUND_COUNT.matcher(header.cell(row, Column.NUMBER)).replaceAll("");

        Optional<BigDecimal> number =
                Points.parse(cell).filter(one -> one.stripTrailingZeros().scale() <= 0);
        if (number.isEmpty() && !cell.isEmpty()) {
            return cell.replace(" + ", "+") + " ";
        }
        return number.map(one -> Words.plain(one) + " x ").orElse("");
    }

    private Optional<BigDecimal> points(Row row) {
        return statedPoints(row).or(() -> {
            BigDecimal number = Points.parse(header.cell(row, Column.NUMBER)).orElse(BigDecimal.ONE);
            return header.cells(row, Column.EACH).stream()
                    .flatMap(cell -> number(cell, row).stream())
                    .findFirst()
                    .map(number::multiply);
        });
    }

    private Optional<BigDecimal> statedPoints(Row row) {
        return Stream.of(Column.TOTAL, Column.POINTS)
                .map(column -> header.cells(row, column))
                .filter(cells -> !cells.isEmpty())
                .findFirst()
                .flatMap(cells -> number(cells.get(cells.size() - 1), row));
    }

    private Optional<BigDecimal> number(String cell, Row row) {
        Optional<BigDecimal> points = parse(cell);
        if (points.isEmpty()) {
            notices.accept(Notice.warning("the points \"" + cell + "\" are not a number, so the row has none")
                    .at(Place.at(file, row.number())));
        }
        return points;
    }

    private static Optional<BigDecimal> lastNumber(Row row) {
        return row.filled().stream().flatMap(cell -> parse(cell).stream()).reduce((first, second) -> second);
    }

    private static boolean isOnlyNumbers(Row row) {
        return row.filled().stream().allMatch(cell -> parse(cell).isPresent());
    }

    private static Optional<BigDecimal> parse(String cell) {
        return Points.parse(POINTS_WORD.matcher(cell).replaceFirst(""));
    }
}
