package sg40k.game.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sg40k.app.ListDraft;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

class ModelsTest {
    private static final UnitState BIKES = UnitState.fresh(ListDraft.of("3 Eldar jetbikes, one with shuriken cannon")
            .force()
            .units()
            .get(0));

    @Test
    void aSquadronsOddOneOutIsKnownByItsGun() {
        assertThat(BIKES.vehicles())
                .extracting(bike -> Models.kit(BIKES, bike))
                .containsExactly("", "", " with Shuriken Cannon");
    }

    @Test
    void aVehicleWithItsSystemsOutIsNotCalledUndamaged() {
        VehicleState bike = BIKES.vehicles().get(0);

        assertThat(Description.of(bike)).isEqualTo("undamaged");
        assertThat(Description.of(bike.with(VehicleState.Mark.SYSTEMS_OUT, true)))
                .isEqualTo("systems out");
    }
}
