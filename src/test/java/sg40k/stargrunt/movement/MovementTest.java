package sg40k.stargrunt.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Rolls.outcome;
import static sg40k.testing.Rolls.rolled;

import org.junit.jupiter.api.Test;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Tried;
import sg40k.stargrunt.state.UnitState;

class MovementTest {
    private static final UnitState SQUAD =
            UnitState.fresh(unit("Squad", D8, 2).with(figures(5, D6)).build());

    @Test
    void example1GoingInPositionIsHarderInTheOpen() {
        assertThat(Position.check(SQUAD, true))
                .extracting(Check::die, Check::needs)
                .containsExactly(D8, 3);
        assertThat(Position.check(SQUAD, false).needs()).isEqualTo(5);
    }

    @Test
    void example7ACombatMoveStopsOnArrivalOrFallsShort() {
        assertThat(outcome(dice -> Movement.dash(SQUAD, false, 15, dice), 4).result())
                .isEqualTo(7);
        assertThat(outcome(dice -> Movement.dash(SQUAD, false, 7, dice), 6).result())
                .isZero();
        assertThat(outcome(dice -> Movement.dash(SQUAD, false, 7, dice), 1).result())
                .isEqualTo(5);
    }

    @Test
    void casualtiesSlowAUnitAndAColumnDoublesItsMove() {
        assertThat(Movement.inches(SQUAD.withFigure(1, SQUAD.figures().get(1).with(Condition.STABILISED)), false))
                .isEqualTo(4);
        assertThat(Movement.inches(SQUAD.with(Status.TRAVELLING, true), false)).isEqualTo(12);
    }

    @Test
    void aShakenUnitInPositionTakesTwoTestsToAdvance() {
        UnitState shaken = SQUAD.with(SQUAD.nerve().withConfidence(Confidence.SHAKEN, false))
                .with(Status.IN_POSITION, true);

        assertThat(outcome(dice -> Position.setOff(shaken, true, dice), 5, 4).result())
                .isEqualTo(new Tried(shaken, false));
        assertThat(rolled(dice -> Position.setOff(shaken, true, dice), 5, 5)
                        .unit()
                        .is(Status.IN_POSITION))
                .isFalse();
    }

    @Test
    void groundCostsDependOnHowAUnitMoves() {
        UnitState armoured = UnitState.fresh(unit("Armoured", D8, 2)
                .with(figures(5, D10).marks(Figure.Mark.POWER_ARMOUR))
                .build());
        UnitState tank = UnitState.fresh(
                unit("Tank", D8, 2).with(vehicle("Tank", 3, 2, 1)).build());

        assertThat(Terrain.ROUGH.cost(SQUAD)).hasValue(2);
        assertThat(Terrain.ROUGH.cost(armoured)).hasValue(1);
        assertThat(Terrain.OPEN_WATER.cost(armoured)).hasValue(3);
        assertThat(Terrain.LIGHT_WOODS.cost(tank)).hasValue(3);
        assertThat(Terrain.SWAMP.cost(tank)).isEmpty();
    }
}
