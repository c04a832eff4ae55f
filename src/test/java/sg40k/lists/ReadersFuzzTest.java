package sg40k.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.lists.Pick.figure;
import static sg40k.lists.Pick.pick;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sg40k.app.Armies;
import sg40k.explain.Refusal;
import sg40k.sheets.ForceSheets;
import sg40k.sheets.SheetOptions;
import sg40k.wh40k.ArmyList;

/** Whatever is done to a file, reading it gives sheets or a refusal. {@code -Dfuzz.runs} makes the run longer. */
class ReadersFuzzTest {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 100);
    private static final List<String> NAMES = List.of(
            "Tactical Squad",
            "Librarian",
            "Epistolary",
            "Guardsman",
            "Heavy Weapons Team",
            "Space Marine Bike",
            "Rhino",
            "Lascannon",
            "Plasma Missile",
            "Targeter",
            "Power Armour",
            "Warhorse",
            "Mount on Jetbikes",
            "5 Man Battle Pack",
            "Upgrade to Skarboyz",
            "Psyker",
            "Army Commander",
            "Twin Linked Bolters",
            "Krak Grenades for squad",
            "Sentinel",
            "Spore Mine",
            "Nonsense");
    private static final List<String> SCRAPS = List.of(
            "\"",
            "<",
            ">",
            "{",
            "]",
            ",",
            ";",
            ":",
            "\n",
            "\n. ",
            "\n• ",
            "0",
            "-1",
            "999999999",
            "9x ",
            " with ",
            "[",
            "(",
            "++",
            "&",
            "\0",
            "");

    @Test
    void anyNestingOfSelections() {
        Random random = new Random(40_000);
        int read = 0;
        for (int run = 0; run < RUNS; run++) {
            Pick entry = tree(random, 3);
            read += isRead(Pick.merged("Codex - Ultramarines", entry).getBytes(StandardCharsets.UTF_8)) ? 1 : 0;
            read += isRead(("++ Army (Codex - Orks) ++\n" + exported(entry, "")).getBytes(StandardCharsets.UTF_8))
                    ? 1
                    : 0;
        }
        assertThat(read).isGreaterThan(RUNS);
    }

    @Test
    void anyDamageToAFile() throws IOException {
        Random random = new Random(2);
        Pick squad = pick(
                "Squad",
                figure("Guardsman", "4 3 3 3 3 1 3 1 7", pick("Lasgun")).times(3),
                pick("Flamer").costing(9));
        List<String> samples = new ArrayList<>(examples());
        samples.addAll(
                List.of(Pick.merged("Codex - Imperial Guard", squad), Pick.json("Codex - Imperial Guard", squad)));
        int read = 0;
        for (int run = 0; run < RUNS; run++) {
            for (String sample : samples) {
                read += isRead(damaged(sample, random).getBytes(StandardCharsets.UTF_8)) ? 1 : 0;
            }
            byte[] zip = Read.zip(Map.of(
                    run % 2 == 0 ? "a.ros" : "xl/workbook.xml", samples.get(3).getBytes(StandardCharsets.UTF_8)));
            zip[random.nextInt(zip.length)] ^= (byte) random.nextInt(256);
            read += isRead(zip) ? 1 : 0;
        }
        assertThat(read).isGreaterThan(RUNS);
    }

    @Test
    void theManualsExamplesAreReadWithoutAWarning() throws IOException {
        List<ArmyList> armies = examples().stream().map(Read::text).toList();
        assertThat(armies).flatMap(Read::warnings).isEmpty();
        assertThat(armies)
                .map(army -> army.units().stream().map(RollCall::size).toList())
                .containsExactly(List.of(3, 8), List.of(4, 5), List.of(1, 10, 5));
    }

    private static List<String> examples() throws IOException {
        return Pattern.compile("(?s)```\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/rosters.md")).replace("\r", ""))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static boolean isRead(byte[] file) {
        try {
            ArmyList army = Read.bytes(file);
            assertThat(army.units())
                    .allMatch(unit -> unit.groups().isEmpty() != unit.vehicles().isEmpty());
            assertThat(ForceSheets.text(Armies.convert(army), SheetOptions.STANDARD))
                    .isNotBlank();
            return true;
        } catch (Refusal refusal) {
            assertThat(refusal.words()).doesNotContain("Exception");
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError(new String(file, StandardCharsets.UTF_8), crash);
        }
    }

    private static Pick tree(Random random, int depth) {
        Pick[] under = IntStream.range(0, depth == 0 ? 0 : random.nextInt(4))
                .mapToObj(any -> tree(random, depth - 1))
                .toArray(Pick[]::new);
        Pick pick = pick(NAMES.get(random.nextInt(NAMES.size())), under)
                .times(depth == 3 ? 1 : 1 + random.nextInt(3))
                .costing(random.nextInt(2) * 10);
        return switch (random.nextInt(9)) {
            case 0, 1 -> pick.creature(pick.name(), "4 3 3 3 3 1 3 1 7");
            case 2 -> pick.creature("Beast", "8 3 0 3  1 3 a 5");
            case 3 ->
                pick.vehicle(
                        pick.name(), random.nextBoolean() ? "Bike" : "Tracked", 5, random.nextBoolean() ? "10" : "?");
            case 4 -> pick.profile("Gun", "Short range=12", "Strength=D6");
            default -> pick;
        };
    }

    private static String exported(Pick pick, String dots) {
        return dots + pick.number() + "x " + pick.name() + (dots.isEmpty() ? " [50pts]\n" : "\n")
                + pick.picks().stream()
                        .map(under -> exported(under, dots + ". "))
                        .collect(Collectors.joining());
    }

    private static String damaged(String sample, Random random) {
        StringBuilder text = new StringBuilder(sample);
        for (int cuts = 1 + random.nextInt(3); cuts > 0; cuts--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at, Math.min(text.length(), at + random.nextInt(6)), SCRAPS.get(random.nextInt(SCRAPS.size())));
        }
        return text.toString();
    }
}
