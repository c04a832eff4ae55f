package sg40k.stargrunt.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D4;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.missile;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Shots.fresh;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UnitStateTest {
    private static List<Integer> missilesHeld(UnitState unit) {
        return unit.figures().stream()
                .map(figure -> figure.arms().missilesHeld())
                .toList();
    }

    @Test
    void theMarkedLeaderLeadsWhereverHeIsOnTheCard() {
        assertThat(fresh(unit("Squad", D8, 2)
                                .with(
                                        figures(2, D6),
                                        figures(1, D6).named("Boss").leader()))
                        .leader()
                        .orElseThrow()
                        .name())
                .isEqualTo("Boss 3");
    }

    @Test
    void aSquadMatesMissilesAreFiredBeforeTheCarriersOwn() {
        UnitState team = fresh(unit("Team", D8, 2)
                .with(figures(1, D6).with(missile("Krak", D10, D12).missiles(7)), figures(2, D6)));

        assertThat(missilesHeld(team)).containsExactly(6, 1, 0);
        assertThat(missilesHeld(team.spendMissile("Krak"))).containsExactly(6, 0, 0);
        assertThat(missilesHeld(team.spendMissile("Krak").spendMissile("Krak"))).containsExactly(5, 0, 0);
        assertThat(team.spendMissile("Krak").figures().get(1).arms()).isEqualTo(Arms.READY);
    }

    @Test
    void eachLauncherBringsItsOwnLoadOfEachKind() {
        assertThat(FullStrength.load(List.of(missile("Frag", D4, D8)
                        .times(2)
                        .or(missile("Krak", D10, D12).missiles(1))
                        .build())))
                .containsOnly(entry("Frag", 6), entry("Krak", 2));
    }

    @Test
    void aSquadronsVehiclesAreNumberedAndALoneOneIsNot() {
        assertThat(fresh(unit("Bikes", D8, 2).with(vehicle("Bike", 1, 1, 1).times(2)))
                        .vehicles())
                .extracting(VehicleState::name)
                .containsExactly("Bike 1", "Bike 2");
        assertThat(tank().name()).isEqualTo("Tank");
    }

    @Test
    void anImmobilisedVehicleStillFiresAndOneWithoutSystemsStillMoves() {
        assertThat(Stream.of(
                        tank(),
                        tank().damaged(VehicleState.Damage.IMMOBILISED),
                        tank().with(VehicleState.Mark.SYSTEMS_OUT, true),
                        tank().damaged(VehicleState.Damage.DISABLED)))
                .extracting(VehicleState::canMove, VehicleState::canFire)
                .containsExactly(tuple(true, true), tuple(false, true), tuple(true, false), tuple(false, false));
    }

    private static VehicleState tank() {
        return fresh(unit("Tank", D8, 2).with(vehicle("Tank", 3, 2, 1)))
                .vehicles()
                .get(0);
    }
}
