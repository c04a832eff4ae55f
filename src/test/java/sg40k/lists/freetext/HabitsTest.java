package sg40k.lists.freetext;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sg40k.lists.ListReader;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.writing.ListWriter;
import sg40k.testing.Corpus;
import sg40k.testing.Run;
import sg40k.wh40k.ArmyList;

class HabitsTest {
    static Stream<Arguments> habits() {
        return Stream.of(Lists.text(Path.of("src/test/resources/freetext/habits.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(sample -> sample.split("\n|--> ", 2))
                .map(parts ->
                        Arguments.of(parts[0], parts[1].split("--> ", 2)[0], parts[1].split("--> ", 2)[1].strip()));
    }

    static List<Path> samples() {
        return Corpus.files("typed", ".txt");
    }

    static List<Path> examples() {
        return Lists.examples();
    }

    /** Each list in the manual that is followed by its reading. */
    static Stream<Arguments> manual() {
        return Pattern.compile("(?s)```list\n(.*?)```(?:\n\nReads as: `([^`]*)`)?")
                .matcher(Lists.text(Path.of("docs/lists.md")) + Lists.text(Path.of("docs/plain-form.md")))
                .results()
                .map(found -> Arguments.of(
                        found.group(1), String.valueOf(found.group(2)).replace('\n', ' ')));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("habits")
    void aListIsReadAsAPlayerWouldReadIt(String habit, String list, String reading) {
        ArmyList army = Lists.read(list);

        assertThat((Lists.warnings(army).isEmpty() ? "" : "!") + Lists.summary(army))
                .as(habit + " " + Lists.warnings(army))
                .isEqualTo(reading);
    }

    @ParameterizedTest
    @MethodSource("manual")
    void theManualsExamplesReadAsItSays(String list, String reading) {
        ArmyList army = Lists.read(list);

        assertThat(Lists.warnings(army)).isEmpty();
        assertThat(Lists.summary(army)).isEqualTo(reading);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aCorpusSampleGivesItsExpectedReading(Path file) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(
                        Path.of(file.toString().replace(".txt", ".expect.json")).toFile());

        ArmyList army = ListReader.read("sample", Files.readAllBytes(file), BuiltIn.codex(), Optional.empty());

        assertThat(Lists.warnings(army).isEmpty()).as("sure").isEqualTo(!file.endsWith("blood-angels-slang.txt"));
        assertThat(army.faction().name()).isEqualTo(expected.get("faction").asText());
        assertThat(army.units()).zipSatisfy(expected.get("units"), (unit, wanted) -> {
            Map<String, Integer> carried = ReadBack.carried(unit, any -> true);
            assertThat(unit.size())
                    .as(unit.name())
                    .isEqualTo(wanted.get("figures").asInt());
            wanted.get("carries")
                    .properties()
                    .forEach(gun -> assertThat(carried)
                            .containsEntry(gun.getKey(), gun.getValue().asInt()));
        });
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsAWholeArmyWithNothingToWarnOf(Path file) {
        ArmyList army = Lists.read(Lists.text(file));

        assertThat(army.units().stream()
                        .mapToInt(unit -> unit.points().orElseThrow().intValue())
                        .sum())
                .isBetween(1200, 1550);
        assertThat(Run.of("convert", file.toString(), "--strict").err()).doesNotContain("warning");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void typographyMakesNoDifference(Path file) {
        String text = Lists.text(file);
        String typeset = text.replaceAll("\"([^\"\n]*)\"", "“$1”")
                .replace('\'', '’')
                .replace(" - ", " – ")
                .replace("\n  ", "\n\t")
                .replace(' ', '\u00a0')
                .replace("\n", "\r\n");
        String marked = text.replaceAll("(?m)^(\\w[^:\n]*)$", "[color=red]**$1**[/color]");

        for (String dressed : List.of(typeset, marked)) {
            assertThat(ListWriter.write(Lists.read(dressed))).isEqualTo(ListWriter.write(Lists.read(text)));
        }
    }
}
