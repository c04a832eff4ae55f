package sg40k.lists.freetext;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Entry;
import sg40k.explain.LineReading;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.lists.Read;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.plain.PlainReader;
import sg40k.testing.Run;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Faction;

class QuestionsTest {
    private static final Codex CODEX = BuiltIn.codex();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 Scouts, sergeant with chainsword       | may be 8 Scout Squad
            5 Terminators with 4 assault cannons     | may take 1
            10 Tactical Marines - 900 pts            | the list gives 900 points, and the codex 300
            10 Tactical Marines, 17, flamer          | 17
            Captain with a rusty power sword         | "rusty"
            Captain, not the usual                   | "not"
            I still have 5 Terminators               | "5 Terminators"
            Predator Whirlwind                       | + 1 Whirlwind
            5 Hellblasters                           | counts as Devastator Squad
            Stormraven                               | roster file
            """)
    void whatIsNotSureIsAskedOnItsOwnLine(String line, String question) {
        assertThat(Lists.warnings(Lists.read("Faction: Ultramarines\nChaplain\n" + line + "\nRhino")))
                .singleElement()
                .asString()
                .contains("line 3", question);
    }

    @Test
    void eachUnitOfALineHasItsOwnQuestionWithItsFaultsSaidOnce() {
        assertThat(Lists.warnings(Lists.read(
                        "Faction: Ultramarines\n5 Scouts with thunder hammers and jump packs, 12 Terminators")))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .containsOnlyOnce("Scout may not take")
                                .contains("Thunder Hammer", "Jump Pack"),
                        second -> assertThat(second)
                                .contains("Terminator Squad: by the codex, the unit has 12")
                                .doesNotContain("Scout"));
    }

    @Test
    void aLooseNameAndARelicAreMentionedButNotAskedAbout() {
        ArmyList army = Lists.read("Warboss with the Skull of Grod\nTrukk");
        assertThat(Lists.warnings(army)).isEmpty();
        assertThat(Lists.infos(army))
                .anyMatch(info -> info.contains("Skull of Grod"))
                .anyMatch(info -> info.contains("Battlewagon stands in"));
    }

    @Test
    void theStatedPointsSettleASizeThatWouldBeAskedAbout() {
        ArmyList army = Lists.read("Faction: Ultramarines\nTerminator Squad - 630 pts\nTactical Squad - 150 pts");
        assertThat(Lists.summary(army)).isEqualTo("10 Terminator Squad 630; 5 Tactical Squad 150");
        assertThat(Lists.warnings(army)).isEmpty();
    }

    @Test
    void aSquadsNumberOrLetterIsPartOfItsTitleAndAPlatoonKeepsItsName() {
        ArmyList army = Lists.read(
                "2nd Platoon (these hold the ford, and are the ones that I like best)\nInfantry Squad B\nInfantry Squad 3");
        assertThat(army.units())
                .map(unit -> unit.title().orElse(""))
                .containsExactly("Infantry Squad B", "Infantry Squad 3");
        assertThat(army.units())
                .allSatisfy(unit -> assertThat(unit.choices().platoon()).hasValue("2nd Platoon"));
    }

    @Test
    void anotherEditionsPointsAreMentionedOnceAndAreNoEvidence() {
        ArmyList army = Lists.read("Chaplain - 100\n10 Tactical Marines - 170\n5 Terminators - 200\nRhino - 35");
        assertThat(Lists.warnings(army)).isEmpty();
        assertThat(Lists.infos(army))
                .filteredOn(info -> info.contains("not used to check"))
                .hasSize(1);
    }

    @Test
    void aListOfStandInsHasALaterEditionsPoints() {
        ArmyList army = Lists.read("Primaris Captain - 90\n10 Intercessors - 200\nRhino - 80");
        assertThat(Lists.summary(army)).isEqualTo("1 Space Marine Captain 90; 10 Tactical Squad 200; 1 Rhino 80");
        assertThat(army.edition()).isEqualTo(10);
        assertThat(Lists.warnings(army)).singleElement().asString().contains("Intercessors (as Tactical Squad)");
    }

    @Test
    void whatALaterEditionsListHasIsSaidOnceButAnUnknownGunIsAskedOnItsLine() {
        ArmyList army = Lists.read("""
                Faction: Ultramarines
                Elites - Chaplain with gribbles and a black mace
                Troops - 5 Intercessors
                Troops - 10 Tactical Marines with a zorbcannon
                Troops - 10 Tactical Marines with a QQ
                """);
        assertThat(Lists.warnings(army))
                .satisfiesExactly(
                        once -> assertThat(once)
                                .contains("gribbles", "Intercessors")
                                .doesNotContain("line", "zorb"),
                        gun -> assertThat(gun).contains("line 4", "zorbcannon"),
                        initials -> assertThat(initials).contains("line 5", "QQ"));
        assertThat(Lists.infos(army))
                .anyMatch(info -> info.contains("line 2") && info.contains("gribbles"))
                .anyMatch(info -> info.contains("line 2") && info.contains("black"))
                .anyMatch(info -> info.contains("line 3") && info.contains("counts as Tactical Squad"));
    }

    @Test
    void purchasesAndHouseRulesMayBeInOtherWords() {
        String list = """
                House rules:
                  - kill-result: heavy-kills
                10 tac marines
                Minefields: frag x2, a krak
                Mixed minefields: 2 frag/krak
                3 frag mines (30 pts)
                """;
        assertThat(FreeText.propose("army.txt", list, CODEX, Optional.empty()).text())
                .contains(
                        "House rule: kill-result: heavy-kills",
                        "Mines: 2 frag, 1 krak",
                        "Mixed fields: 2 frag + krak",
                        "Mines: 3 frag");
    }

    @Test
    void everyStandInIsAUnitOfTheCodexAndNoTrinketIsItsWargear() {
        for (Definition one : CODEX.definitions()) {
            if (CODEX.entry(one, Faction.UNKNOWN) instanceof Entry.CountsAs standIn) {
                assertThat(CODEX.unit(standIn.unit(), Faction.UNKNOWN))
                        .as(one.name())
                        .isPresent();
            } else if (one.kind() == Definition.Kind.TRINKET) {
                assertThat(Stream.concat(Stream.of(one.name()), one.otherNames().stream())
                                .filter(name ->
                                        CODEX.wargear(name, Faction.UNKNOWN).isPresent()))
                        .isEmpty();
            }
        }
    }

    /** As the page does when one is tapped. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("sg40k.lists.freetext.HabitsTest#habits")
    void anAnswerStandsInForItsLinesAndIsNotAskedAboutAgain(String habit, String list) {
        ArmyList army = Lists.read(list);
        for (Notice question : army.notices()) {
            for (String answer : question.readings()) {
                Place place = question.place().orElseThrow();
                List<String> lines = new ArrayList<>(list.lines().toList());
                lines.subList(place.line() - 1, place.lastLine()).clear();
                lines.add(place.line() - 1, answer.stripTrailing());
                ArmyList answered = Lists.read(String.join("\n", lines));
                long last = place.line() + answer.lines().count() - 1;
                assertThat(answered.notices())
                        .as(answer)
                        .noneMatch(again -> !again.readings().isEmpty()
                                && again.place().orElseThrow().line() >= place.line()
                                && again.place().orElseThrow().line() <= last);
                if (answer.equals(question.readings().get(0))) {
                    assertThat(answered.units())
                            .map(Lists::whole)
                            .isEqualTo(army.units().stream().map(Lists::whole).toList());
                }
            }
        }
    }

    @Test
    void theProposalKeepsTheRemarkOfEveryKindOfLine() {
        String list = """
                Army: Night Watch // remark a
                Faction: Ultramarines // remark b
                House rule: preset: heroic // remark c
                Platoon: Red // remark d
                Captain with a power sword // remark e
                  Army leader // remark f
                10 tactical marines, flamer // remark g
                Allies: Eldar // remark h
                6 dire avengers // remark i
                Mines: 2 frag // remark j
                2 emplaced decoys // remark k
                Total: 900 pts // remark l
                """;
        String plain =
                FreeText.propose("army.txt", list, CODEX, Optional.empty()).text();
        "abcdefghijkl".chars().forEach(letter -> assertThat(plain).containsOnlyOnce("remark " + (char) letter));
        assertThat(plain).contains("\nMines: 2 frag // remark j\n");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sg40k.lists.freetext.HabitsTest#habits")
    void theProposalIsThePlainFormOfTheSameArmy(String habit, String list) {
        String plain =
                FreeText.propose("army.txt", list, CODEX, Optional.empty()).text();
        assertThat(Read.units(PlainReader.read("army.txt", plain, CODEX, Optional.empty())
                        .orElseThrow(() -> new AssertionError(plain))))
                .map(unit -> unit.replaceFirst(" \\[.*", ""))
                .isEqualTo(Read.units(Lists.read(list)).stream()
                        .map(unit -> unit.replaceFirst(" \\[.*", ""))
                        .toList());
    }

    @Test
    void thePageIsToldWhichWordsWereNotUsed() {
        LineReading line =
                Lists.read("  Rhino to carry them - 50 pts").readings().get(0);
        assertThat(line.reading()).isEqualTo("a unit: 1 Rhino, 50 pts");
        assertThat(line.unused())
                .map(span -> line.text().substring(span.from(), span.to()))
                .containsExactly("to carry them");
    }

    @Test
    void convertEndsWithALineForEachUnitOfAFreeText() {
        assertThat(Run.withInput(
                                "10 tac marines with a flamer, 309 pts\n7 Scouts, sergeant with bolt pistol",
                                "convert",
                                "-")
                        .err()
                        .lines())
                .endsWith(
                        "The list was read as:",
                        "  line 1: 10 Tactical Squad (1 Flamer), 309 pts",
                        "? line 2: 7 Scout Squad, 140 pts by the codex");
        assertThat(Run.of("convert", "examples/ultramarines.txt").err()).doesNotContain("was read as");
    }

    @Test
    void everyUnitOfEveryArmyIsFoundByEachOfItsNames() {
        List<String> misread = new ArrayList<>();
        for (Definition unit : CODEX.definitions()) {
            Faction faction = CODEX.faction(
                            unit.factions().isEmpty()
                                    ? "Ultramarines"
                                    : unit.factions().get(0))
                    .orElseThrow();
            for (String name : Codex.UNITS.contains(unit.kind())
                    ? Stream.concat(Stream.of(unit.name()), unit.otherNames().stream())
                            .toList()
                    : List.<String>of()) {
                ArmyList army = Lists.read("Faction: " + faction.name() + "\n* Inquisitor Lord\n* " + name);
                List<String> read =
                        army.units().stream().skip(1).map(one -> one.name()).toList();
                boolean asked = army.notices().stream()
                        .anyMatch(one ->
                                one.isWarning() && one.place().orElseThrow().lastLine() == 3);
                // The longest are a catalogue's, with all of a character's titles.
                if (!asked
                        && name.split(" ", -1).length < 6
                        && !read.equals(
                                List.of(CODEX.unit(name, faction).orElseThrow().name()))) {
                    misread.add(name + " " + read);
                }
            }
        }
        assertThat(misread).isEmpty();
    }
}
