package sg40k.lists.spreadsheet;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Words;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.ListUnit;

/** Holds the army against the sheet's columns, since words in one cell can change how a whole row is read. */
record Audit(String file, Header header, Consumer<Notice> notices) {
    void check(List<Row> rows, ArmyList army) {
        checkNoneIsPassedOver(rows, army);
        checkPoints(rows, army);
    }

    private void checkNoneIsPassedOver(List<Row> rows, ArmyList army) {
        Set<Integer> passed = new HashSet<>();
        army.readings().stream()
                .filter(line ->
                        line.reading().startsWith("skipped") || line.reading().equals("the army's name"))
                .forEach(line -> passed.add(line.line()));
        for (Row row : rows) {
            String unit = header.cell(row, Column.UNIT);
            Place place = Place.at(file, row.number());
            if (passed.contains(row.number())
                    && !unit.isEmpty()
                    && !header.cell(row, Column.NUMBER).isEmpty()) {
                notices.accept(
                        Notice.warning("no unit was made of \"" + unit + "\"; give the unit's name alone in its cell")
                                .at(place));
            }
        }
    }

    private void checkPoints(List<Row> rows, ArmyList army) {
        Map<Integer, BigDecimal> read = new HashMap<>();
        Set<Integer> continued = new HashSet<>();
        for (ListUnit unit : army.units()) {
            unit.place().ifPresent(place -> {
                read.merge(place.line(), unit.points().orElse(BigDecimal.ZERO), BigDecimal::add);
                if (place.lastLine() > place.line()) {
                    continued.add(place.line());
                }
            });
        }
        Costs costs = new Costs(file, header, told -> {});
        for (Row row : rows) {
            BigDecimal given = read.get(row.number());
            if (given != null && !continued.contains(row.number())) {
                // Units that share a row's points are each rounded.
                costs.of(row)
                        .filter(points -> points.subtract(given).abs().compareTo(BigDecimal.ONE) >= 0)
                        .ifPresent(points -> notices.accept(Notice.warning("the row costs " + Words.plain(points)
                                        + " points, but with the numbers in its other cells it was read as "
                                        + Words.plain(given))
                                .at(Place.at(file, row.number()))));
            }
        }
    }
}
