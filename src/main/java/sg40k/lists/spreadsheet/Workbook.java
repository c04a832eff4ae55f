package sg40k.lists.spreadsheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;

/** The sheets of an xlsx file. */
final class Workbook {
    private static final int MOST_SHEETS = 100;

    private Workbook() {}

    /** One sheet, with the numbers of the filled rows that are hidden in it. */
    record Tab(String name, boolean hidden, List<Row> rows, List<Integer> hiddenRows) {}

    /** The sheets that have any rows, in order. */
    static List<Tab> tabs(String file, byte[] bytes) {
        List<Tab> tabs = new ArrayList<>();
        try {
            checkSize(file, bytes);
            try (ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(false, true))) {
                for (Sheet sheet : book.getSheets().limit(MOST_SHEETS).toList()) {
                    Tab tab = tab(file, sheet);
                    if (!tab.rows().isEmpty()) {
                        tabs.add(tab);
                    }
                }
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            // The library reports a damaged workbook with whatever exception it happens to meet.
            throw Refusal.of(file, "the workbook is cut short or damaged; save it again as .xlsx or CSV");
        }
        return tabs;
    }

    private static Tab tab(String file, Sheet sheet) throws IOException {
        List<Integer> hidden = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        int number = 0;
        try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
            for (Iterator<org.dhatim.fastexcel.reader.Row> each = stream.iterator(); each.hasNext(); ) {
                org.dhatim.fastexcel.reader.Row row = each.next();
                // Some programs leave the rows unnumbered.
                number = Math.max(number + 1, row.getRowNum());
                Row.add(
                        file,
                        rows,
                        new Row(
                                number,
                                row.stream()
                                        .limit(Row.WIDEST)
                                        .map(Workbook::text)
                                        .toList()));
                if (row.isHidden()
                        && !rows.isEmpty()
                        && rows.get(rows.size() - 1).number() == number) {
                    hidden.add(number);
                }
            }
        }
        return new Tab(sheet.getName(), sheet.getVisibility() != SheetVisibility.VISIBLE, rows, hidden);
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        boolean number = cell.getValue() instanceof BigDecimal value && Math.abs(value.scale()) < 30;
        return number && cell.getType() != CellType.STRING
                ? Words.plain(((BigDecimal) cell.getValue()).setScale(2, RoundingMode.HALF_UP))
                : cell.getText();
    }

    /** Counts what really comes out, since a zip can lie about its sizes. */
    private static void checkSize(String file, byte[] bytes) throws IOException {
        long room = Limits.UNZIPPED_BYTES;
        byte[] buffer = new byte[64 * 1024];
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    for (int read = in.read(buffer); read >= 0 && room >= 0; read = in.read(buffer)) {
                        room -= read;
                    }
                }
                if (room < 0) {
                    throw Refusal.of(file, Limits.UNZIPPED_TOO_BIG);
                }
            }
        }
    }
}
