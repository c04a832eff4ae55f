package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sg40k.convert.HouseRuleSettings;
import sg40k.explain.Refusal;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.testing.Agreed;

class HouseRuleFileTest {
    @Test
    void theFrozenFileStillReads() {
        assertThat(read(InputFiles.text("src/test/resources/frozen/house-rules.yaml"))
                        .on())
                .extracting(HouseRule::words)
                .containsExactly(
                        "quality: rounded-twice",
                        "power-armour: ordinary",
                        "kill-result: heavy-kills",
                        "monsters: double",
                        "anti-tank: strength",
                        "grenades: close-combat");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "monsters: double",
                "---\nmonsters:double # big ones\n",
                "\tMonsters:\u00a0“Double”",
                "{monsters: double}",
                "```yaml\nmonsters: double.\n```"
            })
    void readsAFileAsPeopleTypeIt(String text) {
        assertThat(read(text)).isEqualTo(Agreed.rules(HouseRule.DOUBLE_MONSTERS));
    }

    @Test
    void aFileOfRemarksSetsNothingButAnEmptyOneIsRefused() {
        assertThatThrownBy(() -> read("\n")).hasMessage("club.yaml: the file is empty");
        assertThat(read("# preset: balanced\n")).isEqualTo(HouseRules.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# ours\nbalanced",
                "preset: balanced\nmonsters double\nbatteries: together",
                "preset: balanced\nmonsters: [double]",
                "\nmonster: double"
            })
    void aFaultNamesItsLine(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Refusal.class).hasMessageStartingWith("club.yaml, line 2: ");
    }

    private static HouseRules read(String text) {
        return HouseRuleSettings.resolve(HouseRuleFile.read("club.yaml", text));
    }
}
