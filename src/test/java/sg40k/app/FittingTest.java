package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sg40k.scenario.Scale;
import sg40k.scenario.fit.Budget;
import sg40k.stargrunt.Unit;

class FittingTest {
    private static final String LIST = """
            Faction: Imperial Guard

            Command HQ (200 pts)
              1 Colonel
              4 Guardsman
              1 Primaris Psyker

            Commissar (50 pts)

            Infantry Squad (100 pts)
            """;

    /** The psyker is a unit of his own, whose cost stays in the Command HQ's points. */
    @Test
    void aUnitThatAnotherPaysForNeverComesFree() {
        Fitting army = new Fitting(Armies.standard().read("list.txt", LIST.getBytes(StandardCharsets.UTF_8)));
        assertThat(army.force().units()).map(Unit::name).contains("Primaris Psyker");
        assertThat(army.fit(Scale.WH40K, new Budget(150, Optional.empty())).choices())
                .map(choice -> choice.kept().stream().map(Unit::name).toList())
                .containsExactly(List.of("Commissar", "Imperial Guard Squad"));
    }
}
