package sg40k.lists.spreadsheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Names;
import sg40k.explain.LineReading;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.TypedReader;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Faction;

/** Reads a sheet by writing it as a typed list, row for line, so that notices name the right row. */
public final class SpreadsheetReader {
    /** A sheet has no more rows than this. */
    private static final int LAST_ROW = 1 << 20;

    private final String file;
    private final Codex codex;
    private final List<Notice> notices = new ArrayList<>();
    private final Map<Integer, String> lines = new TreeMap<>();
    private final Map<Integer, String> skipped = new HashMap<>();

    private SpreadsheetReader(String file, Codex codex) {
        this.file = file;
        this.codex = codex;
    }

    /** Nothing if the text has no header row, and so is no spreadsheet. */
    public static Optional<ArmyList> text(String file, String text, Codex codex, Optional<String> faction) {
        return Csv.separator(text)
                .map(separator -> Csv.rows(file, text, separator))
                .filter(rows -> Header.find(rows)
                        .filter(header -> header.hasColumnsBelow(rows))
                        .isPresent())
                .map(rows -> new SpreadsheetReader(file, codex).read(rows, faction));
    }

    /** Reads the first sheet that has a header row, or else the first that has anything. */
    public static ArmyList workbook(String file, byte[] bytes, Codex codex, Optional<String> faction) {
        Map<String, List<Row>> sheets = Workbook.sheets(file, bytes);
        List<String> headed = sheets.keySet().stream()
                .filter(name ->
                        Header.find(sheets.getOrDefault(name, List.of())).isPresent())
                .toList();
        String chosen = Stream.concat(headed.stream(), sheets.keySet().stream())
                .findFirst()
                .orElseThrow(() -> Refusal.of(file, "the workbook is empty"));
        SpreadsheetReader reader = new SpreadsheetReader(file, codex);
        if (sheets.size() > 1) {
            List<String> others = sheets.keySet().stream()
                    .filter(name -> !name.equals(chosen))
                    .map(name -> "\"" + name + "\"")
                    .toList();
            String text = "the sheet \"" + chosen + "\" was read, and not " + Words.any(others);
            reader.notices.add(
                    headed.size() > 1
                            ? Notice.warning(text + "; put each army in a file of its own")
                            : Notice.info(text));
        }
        return reader.read(sheets.getOrDefault(chosen, List.of()), faction);
    }

    private ArmyList read(List<Row> rows, Optional<String> asked) {
        Optional<Header> found = Header.find(rows);
        if (found.isEmpty()) {
            notices.add(
                    Notice.info(
                            "no row of headers such as Unit, Number, Wargear and Points was found, so each row is read as a line of a typed list"));
            rows.forEach(row -> lines.put(row.number(), String.join(" ", row.filled())));
            return typed(rows, codex, asked);
        }
        Header header = found.get();
        List<Row> body = rows.stream()
                .filter(row -> row.number() > header.row().number())
                .toList();
        rows.stream()
                .filter(row -> row.number() < header.row().number())
                .forEach(row -> lines.put(row.number(), title(row)));
        skipped.put(header.row().number(), "the header");
        checkUnits(header, body);
        Optional<String> faction = asked.or(() -> body.stream()
                .map(row -> header.cell(row, Column.FACTION))
                .filter(name -> codex.faction(name).isPresent())
                .findFirst());
        OwnProfiles profiles = new OwnProfiles(codex, notices::add);
        Faction preferred = faction.flatMap(codex::faction).orElse(Faction.UNKNOWN);
        for (Row row : write(header, body)) {
            String model = header.cell(row, Column.MODEL);
            profiles.take(
                    model.isEmpty() ? header.cell(row, Column.UNIT) : model,
                    Column.STATISTICS.stream()
                            .map(column -> header.cell(row, column))
                            .toList(),
                    preferred,
                    Place.at(file, row.number()));
        }
        return typed(rows, profiles.codex(), faction);
    }

    /** Spares the grammar a sheet that is far past the limit. Some rows that name a unit may be parts of another. */
    private void checkUnits(Header header, List<Row> body) {
        long units = body.stream()
                .map(row -> header.cell(row, Column.UNIT))
                .filter(name -> codex.unit(name, Faction.UNKNOWN)
                        .filter(unit -> Names.same(unit.name(), name))
                        .isPresent())
                .limit(2L * Limits.UNITS)
                .count();
        if (units == 2L * Limits.UNITS) {
            throw Refusal.of(file, Limits.TOO_MANY_UNITS);
        }
    }

    /** Writes the rows under the header, and gives back those that were not skipped. */
    private List<Row> write(Header header, List<Row> body) {
        RowWriter writer = new RowWriter(file, header, notices::add);
        List<Row> written = new ArrayList<>();
        for (Row row : body) {
            boolean last = row.number() == body.get(body.size() - 1).number();
            writer.skipped(row, last).ifPresentOrElse(why -> skipped.put(row.number(), why), () -> {
                lines.put(row.number(), writer.line(row, last));
                written.add(row);
            });
        }
        List<String> unread = header.unread(written);
        if (!unread.isEmpty()) {
            notices.add(Notice.info("nothing was read from " + Words.all(unread)
                            + "; wargear belongs in a column headed Wargear")
                    .at(Place.at(file, header.row().number())));
        }
        return written;
    }

    /** "Faction" in one cell and "Orks" in the next is "Faction: Orks". */
    private static String title(Row row) {
        List<String> cells = row.filled();
        boolean labelled = cells.size() == 2 && cells.get(0).matches("(?i)army|faction|name|codex");
        return String.join(labelled ? ": " : " ", cells);
    }

    private ArmyList typed(List<Row> rows, Codex withProfiles, Optional<String> faction) {
        StringBuilder text = new StringBuilder();
        int at = 1;
        for (Map.Entry<Integer, String> line : lines.entrySet()) {
            int number = Math.min(line.getKey(), LAST_ROW);
            text.append("\n".repeat(Math.max(0, number - at)))
                    .append(line.getValue())
                    .append('\n');
            at = Math.max(at, number) + 1;
        }
        if (text.toString().isBlank()) {
            throw Refusal.of(file, "the sheet has no rows under its header");
        }
        ArmyList army = TypedReader.read(file, text.toString(), withProfiles, faction);
        Map<Integer, String> taken = new HashMap<>(skipped);
        army.readings().forEach(reading -> taken.putIfAbsent(reading.line(), reading.reading()));
        List<LineReading> readings = rows.stream()
                .map(row -> new LineReading(
                        row.number(),
                        String.join(" | ", row.filled()),
                        taken.getOrDefault(row.number(), "skipped as a remark")))
                .toList();
        notices.addAll(army.notices());
        return new ArmyList(
                army.name(),
                army.faction(),
                army.units(),
                army.purchases(),
                army.houseRules(),
                notices.stream().distinct().toList(),
                readings);
    }
}
