package sg40k.scenario.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.dice.Die.D6;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.explain.Refusal;
import sg40k.stargrunt.Unit;

class TypedLossTest {
    private static final Unit TANKS =
            unit("Tanks", D6, 2).with(vehicle("Tank", 3, 2, 1).times(3)).build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2                             | 2 | 0 | false
            All destroyed                 | 3 | 0 | false
            1 disabled, 1 destroyed       | 2 | 0 | false
            1 immobilised + 1 immobilized | 0 | 2 | false
            routed and 1 killed           | 1 | 0 | true
            1 wounded, all routed         | 1 | 0 | true
            """)
    void readsLossesAsPlayersTypeThem(String typed, int lost, int immobilised, boolean routed) {
        assertThat(TypedLoss.read(TANKS, typed)).isEqualTo(new UnitLoss(lost, immobilised, routed));
    }

    @Test
    void aUnitOfOneNeedsNoNumber() {
        Unit tank = unit("Tank", D6, 2).with(vehicle("Tank", 3, 2, 1)).build();
        assertThat(TypedLoss.read(tank, "immobilised")).isEqualTo(new UnitLoss(0, 1, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            destroyed | How many of Tanks?
            2 routed  | Tanks routs as a whole
            2 eaten   | "2 eaten" is not a loss
            -1        | "-1" is not a loss
            ''        | "" is not a loss
            """)
    void refusesWhatCouldMeanTwoThings(String typed, String reason) {
        assertThatThrownBy(() -> TypedLoss.read(TANKS, typed))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(reason);
    }
}
