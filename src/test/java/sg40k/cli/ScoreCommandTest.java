package sg40k.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.testing.Run;
import sg40k.testing.Schemas;

class ScoreCommandTest {
    private static final String ARMY = """
            Army: Raiders

            Boarders (300 pts)
              10 Void Pirate

            Lookouts (100 pts)
              5 Void Pirate

            Skiffs (200 pts)
              2 Skiff

            Profile Void Pirate: M5 WS4 BS3 S3 T3 W1 I4 A1 Ld7
            Vehicle Skiff: ram 6, front 12/14, skimmer, crew Void Pirate
            """;

    @Test
    void scoresFromTotalsWithTheWorking() throws IOException {
        String call = "score --success major --enemy-lost 450/1,000 --own-lost 199/1000";
        String json = Run.of((call + " --format json").split(" ")).out();
        Schemas.assertValid("score", json);
        assertThat(new ObjectMapper().readTree(json).get("victoryPoints").asInt())
                .isEqualTo(7);
        assertThat(Run.of((call + " --support medium").split(" ")).out())
                .contains("Victory points: 4", "199 of 1,000 (19.9%)", "-3  Medium Support used");
    }

    @Test
    void scoresFromAListAndItsLosses() {
        Run run = Run.withInput(
                ARMY,
                "score",
                "--own-lost",
                "0/500",
                "--enemy-list",
                "-",
                "--enemy-lost",
                "Boarders: 2 killed, 1 wounded",
                "--enemy-lost",
                "lookouts: routed",
                "--enemy-lost",
                "Skiffs: 1 immobilised");
        // 90 + 100 + 50.
        assertThat(run.out()).contains("Victory points: 2", "240 of 600 (40%)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Boarders: 11          | 1 | cannot lose 11
            Boarders: 2 sunburnt  | 1 | is not a loss
            Boarders:             | 1 | is not a loss
            Skiffs: destroyed     | 1 | How many
            Lookouts: 2 routed    | 1 | routs as a whole
            Cooks: 1              | 1 | no unit called
            450/1000              | 2 | names a unit
            """)
    void refusesALossThatCannotBe(String loss, int exit, String message) {
        Run run = Run.withInput(ARMY, "score", "--own-lost", "0/500", "--enemy-list", "-", "--enemy-lost", loss);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "1001/1000, 1, more than the total",
        "-1/1000, 1, below 0",
        "0/0, 1, count its figures",
        "half, 2, such as 450/1000"
    })
    void refusesTotalsThatCannotBe(String totals, int exit, String message) {
        Run run = Run.of("score", "--enemy-lost", "0/10", "--own-lost=" + totals);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains("--own-lost", message);
    }
}
