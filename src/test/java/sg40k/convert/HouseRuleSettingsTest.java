package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.convert.Lists.FRAG;
import static sg40k.convert.Lists.MARINES;
import static sg40k.convert.Lists.POWER_ARMOUR;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.figures;
import static sg40k.convert.Lists.listed;
import static sg40k.convert.Lists.settings;
import static sg40k.convert.Lists.squad;
import static sg40k.convert.Lists.unit;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.explain.Notice;
import sg40k.explain.Refusal;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.testing.Agreed;
import sg40k.wh40k.ArmyList;

class HouseRuleSettingsTest {
    @Test
    void theBalancedPresetTurnsOnFourRulesAndANamedKeyBeatsIt() {
        assertThat(resolve("preset: balanced").on())
                .extracting(HouseRule::words)
                .containsExactly(
                        "kill-result: heavy-kills", "monsters: double", "anti-tank: strength", "batteries: together");
        assertThat(resolve("Monsters: Ordinary, preset: balanced, Power Armor: ordinary")
                        .on())
                .extracting(HouseRule::key)
                .containsExactly("power-armour", "kill-result", "anti-tank", "batteries");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            monsters: double, kil-result: kills  | list.txt, line 2: there is no house rule called "kil-result". Did you mean kill-result?
            monsters: doubel                     | list.txt, line 1: the house rule monsters cannot be "doubel". Did you mean double? It may be ordinary or double.
            weather: rain                        | list.txt, line 1: there is no house rule called "weather". The keys are quality, power-armour,
            kill: kills                          | list.txt, line 1: there is no house rule called "kill". Did you mean kill-result?
            quality: rounded-twce                | list.txt, line 1: the house rule quality cannot be "rounded-twce". Did you mean rounded-twice?
            preset:                              | list.txt, line 1: the house rule preset has no value.
            monsters: double, monsters: ordinary | list.txt, line 2: the house rule monsters is set to ordinary here, but to double on line 1.
            """)
    void faultsNameTheLine(String settings, String message) {
        assertThatThrownBy(() -> resolve(settings)).isInstanceOf(Refusal.class).hasMessageStartingWith(message);
    }

    @Test
    void aFileBeatsTheListAndAClashIsAWarning() {
        ArmyList list = new ArmyList(
                "Test",
                MARINES,
                List.of(),
                List.of(),
                settings("list.txt", "monsters: double, grenades: close-combat"),
                List.of(),
                List.of());
        ArmyList merged =
                HouseRuleSettings.overlay(list, settings("club.yaml", "grenades: close-combat, monsters: ordinary"));
        assertThat(HouseRuleSettings.resolve(merged.houseRules()))
                .isEqualTo(Agreed.rules(HouseRule.CLOSE_COMBAT_GRENADES));
        assertThat(merged.notices())
                .extracting(Notice::words)
                .containsExactly(
                        "warning: list.txt, line 1: the list sets the house rule monsters to double, but club.yaml, line 2 sets it to ordinary, which is used.");
    }

    @Test
    void aSheetShowsOnlyTheRulesThatChangeIt() {
        Force force = convert(
                "preset: balanced, quality: rounded-twice, grenades: close-combat, power-armour: ordinary",
                List.of(),
                squad("Plain"),
                unit("Sisters", figures(5, "BS4 I4", POWER_ARMOUR, FRAG)),
                unit("Beast", figures(1, "T8 W10")),
                unit("Guns", figures(2, "", listed("Heavy Bolter"))));
        assertThat(force.units())
                .extracting(unit -> force.houseRules().changing(unit).stream()
                        .map(HouseRule::key)
                        .collect(Collectors.joining(" ")))
                .containsExactly("", "quality power-armour grenades", "kill-result monsters", "anti-tank batteries");
    }

    private static HouseRules resolve(String settings) {
        return HouseRuleSettings.resolve(settings("list.txt", settings));
    }
}
