package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.dice.Die;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.Unit;
import sg40k.testing.Corpus;

/** A unit converts alike whether its kit comes from the codex or from a roster. */
class CodexConversionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ultramarines   | Devastator Squad | 1 Space Marine: lascannon                                  | D6
            Ultramarines   | Devastator Squad | 1 Space Marine (without heavy weapon targeters): lascannon | D4
            Squats         | Thunderer Squad  | lascannon                                                  | D6
            Imperial Guard | Infantry Squad   | 1 Guardsman: lascannon                                     | D4
            Eldar          | Dreadnought      | lascannon                                                  | D10
            Chaos          | Dreadnought      | lascannon                                                  | D4
            """)
    void aHeavyWeaponHasTheTargeterThatItsArmyListGives(String faction, String unit, String kit, Die fireControl) {
        Force force = convert(
                "list.txt",
                "Faction: %s\n\n%s\n  %s\n".formatted(faction, unit, kit).getBytes(StandardCharsets.UTF_8));
        assertThat(force.units().get(0).weapons())
                .filteredOn(weapon -> weapon.name().equals("Lascannon"))
                .map(weapon -> weapon.fireControl().orElseThrow().value())
                .containsExactly(fireControl);
    }

    @Test
    void aVehicleCausesTerrorWhoeverARosterPutsInIt() {
        Path roster = Corpus.files("rosters/every-unit", "imperial-guard.ros").get(0);
        assertThat(convert(roster.toString(), InputFiles.bytes(roster.toString()))
                        .units())
                .filteredOn(unit -> unit.name().contains("Baneblade"))
                .singleElement()
                .matches(unit -> unit.has(Trait.TERROR));
    }

    @Test
    void whatAProfilesNumbersLeaveOutIsANote() {
        String list = """
                Profile Beast: M4 WS3 BS3 S4(+2) T3 W1 I3 A1 Ld7
                Vehicle Strider: ram 6, front 12, walker, M6 WS4 BS4 S5 I4 A D6 Ld9

                Pack
                  2 Beast

                Legs
                  1 Strider: lascannon
                """;
        assertThat(convert("list.txt", list.getBytes(StandardCharsets.UTF_8)).units())
                .map(Unit::notes)
                .containsExactly(List.of("Beast: S 4(+2)"), List.of("Strider: A D6"));
    }

    private static Force convert(String file, byte[] list) {
        return Armies.convert(Armies.standard().read(file, list));
    }
}
