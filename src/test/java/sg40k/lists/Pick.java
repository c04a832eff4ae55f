package sg40k.lists;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A selection for a test's roster, which can be written in any of the three dialects. Its number is for each parent. */
public record Pick(String name, int number, int cost, List<Line> profiles, List<Pick> picks) {
    /** A profile, as its name and "label=value" pairs. */
    public record Line(String name, Map<String, String> cells) {}

    public static Pick pick(String name, Pick... picks) {
        return new Pick(name, 1, 0, List.of(), List.of(picks));
    }

    /** A figure whose profile has its name. */
    public static Pick figure(String name, String statistics, Pick... picks) {
        return pick(name, picks).creature(name, statistics);
    }

    public Pick times(int count) {
        return new Pick(name, count, cost, profiles, picks);
    }

    public Pick costing(int points) {
        return new Pick(name, number, points, profiles, picks);
    }

    /** M to Ld, parted by spaces. */
    public Pick creature(String profile, String statistics) {
        List<String> labels = List.of("M", "WS", "BS", "S", "T", "W", "I", "A", "LD");
        String[] values = statistics.split(" ", -1);
        return profile(
                profile,
                IntStream.range(0, labels.size())
                        .mapToObj(at -> labels.get(at) + "=" + values[at])
                        .toArray(String[]::new));
    }

    public Pick vehicle(String profile, String type, int ram, String front) {
        return profile(profile, "Type=" + type, "Crew=1 Driver", "Ram Strength=" + ram, "Front Armour=" + front);
    }

    public Pick profile(String profile, String... cells) {
        Map<String, String> labelled = new LinkedHashMap<>();
        Arrays.stream(cells).map(cell -> cell.split("=", 2)).forEach(cell -> labelled.put(cell[0], cell[1]));
        return new Pick(
                name,
                number,
                cost,
                Stream.concat(profiles.stream(), Stream.of(new Line(profile, labelled)))
                        .toList(),
                picks);
    }

    /** Identical selections are merged, with their numbers and costs as totals. */
    public static String merged(String catalogue, Pick... entries) {
        return xml(catalogue, Arrays.stream(entries).map(entry -> entry.xml(1, true)));
    }

    /** Identical selections are repeated. */
    public static String unmerged(String catalogue, Pick... entries) {
        return xml(catalogue, Arrays.stream(entries).map(entry -> entry.xml(1, false)));
    }

    public static String json(String catalogue, Pick... entries) {
        return """
                {"roster": {"forces": [{"selections": [%s], "catalogueName": "%s"}],
                 "name": "Test", "gameSystemName": "Warhammer 40k 2nd Edition"}}""".formatted(
                Arrays.stream(entries).map(entry -> entry.json(1)).collect(Collectors.joining(",\n")), catalogue);
    }

    private static String xml(String catalogue, Stream<String> entries) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <roster name="Test" gameSystemName="Warhammer 40k 2nd Edition"><forces><force catalogueName="%s"><selections>
                %s
                </selections></force></forces></roster>""".formatted(catalogue, entries.collect(Collectors.joining("\n")));
    }

    private String xml(int parents, boolean merged) {
        int total = merged ? parents * number : 1;
        String lines = profiles.stream()
                .map(line -> "<profile name=\"" + line.name() + "\"><characteristics>"
                        + line.cells().entrySet().stream()
                                .map(cell -> "<characteristic name=\"" + cell.getKey() + "\">" + cell.getValue()
                                        + "</characteristic>")
                                .collect(Collectors.joining())
                        + "</characteristics></profile>")
                .collect(Collectors.joining());
        return "<selection name=\"%s\" number=\"%d\"><profiles>%s</profiles><selections>%s</selections><costs><cost name=\"pts\" value=\"%d.0\"/></costs></selection>"
                .formatted(
                        name.replace("&", "&amp;"),
                        total,
                        lines,
                        picks.stream().map(pick -> pick.xml(total, merged)).collect(Collectors.joining()),
                        cost * total)
                .repeat(merged ? 1 : number);
    }

    private String json(int parents) {
        int total = parents * number;
        String lines = profiles.stream()
                .map(line -> line.cells().entrySet().stream()
                        .map(cell -> "{\"$text\": \""
                                + cell.getValue().replace("\"", "\\\"").replace("\n", "\\n") + "\", \"name\": \""
                                + cell.getKey() + "\"}")
                        .collect(Collectors.joining(
                                ",", "{\"characteristics\": [", "], \"name\": \"" + line.name() + "\"}")))
                .collect(Collectors.joining(","));
        return "{\"selections\": [%s], \"profiles\": [%s], \"costs\": [{\"name\": \"pts\", \"value\": %d}], \"id\": 7, \"name\": \"%s\", \"number\": %d}"
                .formatted(
                        picks.stream().map(pick -> pick.json(total)).collect(Collectors.joining(",")),
                        lines,
                        cost * total,
                        name,
                        total);
    }
}
