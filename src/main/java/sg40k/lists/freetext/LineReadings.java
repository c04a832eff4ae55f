package sg40k.lists.freetext;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sg40k.explain.LineReading;
import sg40k.explain.LineReading.Span;
import sg40k.lists.freetext.grammar.Walk;
import sg40k.lists.freetext.words.Line;
import sg40k.lists.freetext.words.Phrase;
import sg40k.lists.freetext.words.Sort;
import sg40k.lists.plain.Aside;
import sg40k.lists.plain.UnitBlock;
import sg40k.lists.plain.UnitLine;
import sg40k.wh40k.ListUnit;

/** Each line of a free text beside what was made of it, with the words that nothing was made of. */
final class LineReadings {
    static final String REMARK = "skipped as a remark";
    static final String NOT_UNDERSTOOD = "not understood";
    private static final int LONGEST_TEXT = 500;

    private final Map<Integer, String> readings = new HashMap<>();
    private final Map<Integer, List<Span>> unused = new HashMap<>();

    /** The first that is said of a line stands. */
    void say(int line, String reading) {
        readings.putIfAbsent(line, reading);
    }

    void correct(int line, String reading) {
        readings.put(line, reading);
    }

    void mark(Walk walk) {
        unused.put(walk.line.number, Ledger.unused(walk));
    }

    void add(Candidate best) {
        List<ListUnit> units = best.units();
        ListUnit above = null;
        for (Walk walk : best.reading.walks) {
            int line = walk.line.number;
            List<ListUnit> own = units.stream()
                    .filter(unit -> unit.place().orElseThrow().line() == line)
                    .toList();
            String names = walk.phrases.only(Sort.NAME).stream()
                    .filter(walk::uses)
                    .map(Phrase::name)
                    .collect(Collectors.joining(", "));
            mark(walk);
            if (!own.isEmpty()) {
                say(line, said(own));
                above = own.get(0);
            } else if (units.isEmpty() || !walk.hasUsed()) {
                say(line, NOT_UNDERSTOOD);
            } else if (above == null) {
                say(line, "the title of " + units.get(0).name());
            } else {
                say(line, "more of " + above.name() + (names.isEmpty() ? "" : ": " + names));
            }
        }
    }

    void add(UnitBlock block, List<ListUnit> units) {
        say(block.layout().line(), said(units));
        for (UnitLine line : block.lines()) {
            String more = "more of " + units.get(0).name() + ": " + line.words();
            say(line.layout().line(), line instanceof Aside ? REMARK : more);
        }
    }

    private static String said(List<ListUnit> units) {
        return (units.size() == 1 ? "a unit: " : units.size() + " units: ")
                + units.stream().map(ReadBack::of).distinct().collect(Collectors.joining("; "));
    }

    List<LineReading> of(List<Line> lines) {
        List<LineReading> all = new ArrayList<>();
        for (Line line : lines) {
            String text =
                    line.raw.strip().substring(0, Math.min(line.raw.strip().length(), LONGEST_TEXT));
            int skipped = line.raw.indexOf(text);
            List<Span> spans = new ArrayList<>(unused.getOrDefault(line.number, List.of()));
            spans.replaceAll(span -> new Span(span.from() - skipped, Math.min(text.length(), span.to() - skipped)));
            spans.removeIf(span -> span.from() >= text.length());
            all.add(new LineReading(line.number, text, readings.getOrDefault(line.number, REMARK), true, spans));
        }
        return all.stream().filter(one -> !one.text().isEmpty()).toList();
    }
}
