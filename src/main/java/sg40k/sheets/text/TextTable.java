package sg40k.sheets.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Aligned columns. When they do not fit, the widest give way and their cells wrap; nothing is cut. */
public final class TextTable {
    private static final int GAP = 2;

    private final List<Row> rows = new ArrayList<>();
    private final BitSet rightAligned = new BitSet();

    /** A remark has one cell, which runs across the table. */
    private record Row(List<String> cells, boolean remark) {}

    /** A table with these headings, or with none. */
    public TextTable(String... headings) {
        if (headings.length > 0) {
            rows.add(new Row(List.of(headings), false));
        }
    }

    /** Aligns these columns, counted from 0, to the right. */
    public TextTable right(int... columns) {
        for (int column : columns) {
            rightAligned.set(column);
        }
        return this;
    }

    public TextTable row(String... cells) {
        return row(List.of(cells));
    }

    public TextTable row(List<String> cells) {
        rows.add(new Row(List.copyOf(cells), false));
        return this;
    }

    /** An indented line under the last row, which takes no part in the columns. */
    public TextTable remark(String text) {
        rows.add(new Row(List.of(text), true));
        return this;
    }

    List<String> lines(int width) {
        int[] widths = fit(naturalWidths(), width);
        List<String> lines = new ArrayList<>();
        for (Row row : rows) {
            if (row.remark()) {
                for (String line : Columns.wrap(row.cells().get(0), width - 2 * GAP)) {
                    lines.add(Columns.spaces(2 * GAP) + line);
                }
            } else {
                lines.addAll(set(row.cells(), widths));
            }
        }
        return lines;
    }

    private int[] naturalWidths() {
        int[] widths = new int[0];
        for (Row row : rows) {
            List<String> cells = row.remark() ? List.of() : row.cells();
            widths = Arrays.copyOf(widths, Math.max(widths.length, cells.size()));
            for (int column = 0; column < cells.size(); column++) {
                int width = Columns.width(Columns.harmless(cells.get(column)));
                widths[column] = Math.max(widths[column], Math.min(width, Columns.PAGE));
            }
        }
        return widths;
    }

    private static int[] fit(int[] widths, int room) {
        int used = GAP * (widths.length - 1);
        for (int width : widths) {
            used += width;
        }
        for (; used > room; used--) {
            int widest = 0;
            for (int column = 1; column < widths.length; column++) {
                widest = widths[column] > widths[widest] ? column : widest;
            }
            widths[widest]--;
        }
        return widths;
    }

    private List<String> set(List<String> cells, int[] widths) {
        List<List<String>> wrapped = new ArrayList<>();
        int height = 0;
        for (int column = 0; column < cells.size(); column++) {
            wrapped.add(Columns.wrap(cells.get(column), widths[column]));
            height = Math.max(height, wrapped.get(column).size());
        }
        List<String> lines = new ArrayList<>();
        for (int depth = 0; depth < height; depth++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < cells.size(); column++) {
                List<String> cell = wrapped.get(column);
                String text = depth < cell.size() ? cell.get(depth) : "";
                String padding = Columns.spaces(widths[column] - Columns.width(text));
                line.append(rightAligned.get(column) ? padding + text : text + padding);
                line.append(Columns.spaces(GAP));
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
