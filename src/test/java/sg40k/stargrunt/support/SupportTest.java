package sg40k.stargrunt.support;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Rolls.nextDice;
import static sg40k.testing.Rolls.rolled;
import static sg40k.testing.Rolls.told;

import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sg40k.dice.Dice;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.UnitState;

class SupportTest {
    private static final Aircraft AIRCRAFT = new Aircraft(D8, 2, D8, 1);

    private static UnitState caller(int leadership) {
        return UnitState.fresh(
                unit("Squad", D8, leadership).with(figures(5, D6)).build());
    }

    @Test
    void example20ASquadLeaderCallsACompanyBattery() {
        assertThat(new Request(Request.Source.ARTILLERY, false, 1, 0).check(caller(2)))
                .extracting(Check::die, Check::toBeat)
                .containsExactly(D6, 4);
        assertThat(new Request(Request.Source.ARTILLERY, false, 1, 2)
                        .check(caller(2))
                        .die())
                .isEqualTo(D10);
    }

    @Test
    void anObserverSkipsNoLevelsAndNeedsLess() {
        assertThat(new Request(Request.Source.ORBITAL, true, 2, 0).check(caller(2)))
                .extracting(Check::die, Check::toBeat)
                .containsExactly(D8, 5);
    }

    @Test
    void example21AMissDeviatesByADieTimesTheFailedRoll() {
        assertThat(rolled(dice -> Barrage.land(caller(2), Barrage.Spotter.SPECIALIST, 1, dice), 2, 3, 7)
                        .miss())
                .contains(new Deviation(3, 14));
        assertThat(rolled(dice -> Barrage.land(caller(3), Barrage.Spotter.ANYONE, 1, dice), 6, 3, 7)
                        .miss())
                .contains(new Deviation(3, 42));
        assertThat(Barrage.accuracy(caller(2), Barrage.Spotter.SPECIALIST).needs())
                .isEqualTo(3);
        assertThat(Barrage.accuracy(caller(3), Barrage.Spotter.ANYONE).needs()).isEqualTo(7);
        assertThat(rolled(dice -> Barrage.land(caller(2), Barrage.Spotter.OWN_CREW, 1, dice), 2, 3, 7)
                        .miss())
                .contains(new Deviation(3, 7));
    }

    @Test
    void example22FurtherRoundsScatterFromTheFirst() {
        Barrage barrage = rolled(dice -> Barrage.land(caller(2), Barrage.Spotter.SPECIALIST, 3, dice), 8, 9, 4, 6, 2);

        assertThat(barrage.miss()).isEmpty();
        assertThat(barrage.others())
                .extracting(Deviation::words)
                .containsExactly("4\" towards 9 o'clock (left)", "2\" towards 6 o'clock (short)");
    }

    @Test
    void airDefenceMayDriveOffOrShootDownAnAircraft() {
        Function<Dice, Outcome<Aircraft.Fate>> arrival = dice -> AIRCRAFT.arrive(D10, dice);

        assertThat(rolled(arrival, 5, 5)).isEqualTo(Aircraft.Fate.FLIES_ON);
        assertThat(rolled(arrival, 6, 5, 4)).isEqualTo(Aircraft.Fate.LEAVES);
        assertThat(rolled(arrival, 6, 5, 5, 7, 7)).isEqualTo(Aircraft.Fate.FLIES_ON);
        assertThat(rolled(arrival, 6, 5, 5, 8, 7)).isEqualTo(Aircraft.Fate.DESTROYED);
    }

    @Test
    void groundFireNeedsALockAndMayForceALanding() {
        Function<Dice, Outcome<Aircraft.Fate>> shot =
                dice -> AIRCRAFT.underFire(new Aircraft.Shot(D8, D8, false, D12, 1, true, false), dice);

        assertThat(nextDice(shot)).as("the lock is down one").containsExactly(6, 8);
        assertThat(nextDice(shot, 5, 4)).as("hovering lowers the ECM").containsExactly(8, 8, 6);
        assertThat(rolled(shot, 4, 4)).isEqualTo(Aircraft.Fate.FLIES_ON);
        assertThat(rolled(shot, 5, 4, 5, 1, 2, 6, 5, 3)).isEqualTo(Aircraft.Fate.CRASHES);
        assertThat(rolled(shot, 5, 4, 5, 1, 2, 5, 5, 4)).isEqualTo(Aircraft.Fate.LEAVES);
        assertThat(rolled(shot, 5, 4, 5, 5, 2, 6, 5)).isEqualTo(Aircraft.Fate.DESTROYED);
    }

    @Test
    void aSalvoIsToldRoundByRound() {
        assertThat(told(dice -> Barrage.land(caller(2), Barrage.Spotter.SPECIALIST, 2, dice), 2, 3, 7, 1, 4))
                .endsWith(
                        "The first round lands 14\" towards 3 o'clock (right) from the aim point.",
                        "Round 2 lands 4\" towards 1 o'clock from the first.");
    }

    @Test
    void burstsWidenWithTheGuns() {
        assertThat(Stream.of(Battery.LIGHT_MORTARS, Battery.MEDIUM_MORTARS, Battery.FIELD_GUNS, Battery.SUPER_HEAVY)
                        .map(Battery::radius))
                .containsExactly(3, 4, 6, 10);
    }

    @Test
    void anAircraftsEndIsTold() {
        assertThat(told(dice -> AIRCRAFT.arrive(D10, dice), 6, 5, 5, 8, 7))
                .endsWith(
                        "Air defence rolls 8 against armour of 7.",
                        "The aircraft is shot down before it reaches the table.");
        assertThat(told(
                        dice -> AIRCRAFT.underFire(new Aircraft.Shot(D8, D8, true, D12, 1, false, false), dice),
                        5,
                        4,
                        5,
                        1,
                        2,
                        6,
                        5,
                        4))
                .contains(
                        "The shot rolls 5 and 1 against 2 on ECM D8: minor success.",
                        "Impact 6 against armour 5: disabled.",
                        "The aircraft is forced down, and lands safely.");
    }

    @Test
    void aPilotWhoEvadesBreaksTheLockByBeatingIt() {
        Function<Dice, Outcome<Aircraft.Fate>> shot =
                dice -> AIRCRAFT.underFire(new Aircraft.Shot(D8, D8, true, D12, 1, false, true), dice);

        assertThat(rolled(shot, 5, 4, 4, 3)).isEqualTo(Aircraft.Fate.FLIES_ON);
        assertThat(nextDice(shot, 5, 4, 3, 3)).containsExactly(8, 8, 8);
    }
}
