package sg40k.lists.typed;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.explain.LineReading;
import sg40k.explain.Words;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Group;
import sg40k.wh40k.ListUnit;
import sg40k.wh40k.VehicleGroup;

/** Puts into words how each line of a list was taken. */
final class Readings {
    private static final int LONGEST_TEXT = 500;

    private Readings() {}

    static List<LineReading> of(List<Line> lines, Outline outline, Map<Entry, List<ListUnit>> units) {
        Map<Integer, String> readings = new TreeMap<>(outline.readings);
        outline.entries.spoken.forEach((line, entries) -> readings.put(
                line.number(),
                entries.stream()
                        .map(entry -> words(line, entry, units.getOrDefault(entry, List.of())))
                        .collect(Collectors.joining("; "))));
        return readings.entrySet().stream()
                .map(reading -> {
                    String text = lines.get(reading.getKey() - 1).raw().strip();
                    return new LineReading(
                            reading.getKey(),
                            text.substring(0, Math.min(text.length(), LONGEST_TEXT)),
                            reading.getValue());
                })
                .toList();
    }

    private static String words(Line line, Entry entry, List<ListUnit> units) {
        if (units.isEmpty()) {
            return entry.hasTroops() ? "left out: " + entry.name() : "not understood";
        }
        List<String> named = Stream.concat(
                        entry.parts.stream()
                                .filter(who -> who.line.equals(line)
                                        && who.link != Who.Link.HEADING
                                        && !who.link.isAnonymous())
                                .map(who -> who.member.name()),
                        entry.named.getOrDefault(line.number(), List.of()).stream())
                .distinct()
                .toList();
        String with = named.isEmpty() ? "" : ": " + String.join(", ", named);
        if (!entry.heading.equals(line)) {
            return "more of " + entry.name() + with;
        }
        ListUnit unit = units.get(0);
        int figures = unit.groups().stream().mapToInt(Group::count).sum();
        int vehicles = unit.vehicles().stream().mapToInt(VehicleGroup::count).sum();
        return (entry.copies > 1 ? entry.copies + " units" : "a unit") + ", " + unit.name()
                + unit.title().map(title -> " " + Context.quoted(title)).orElse("")
                + " (" + (figures > 0 ? Words.count(figures, "figure") : Words.count(vehicles, "vehicle")) + ")" + with;
    }
}
