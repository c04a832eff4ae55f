package sg40k.stargrunt.morale;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Rolls.rolled;
import static sg40k.testing.Rolls.told;
import static sg40k.testing.Shots.fresh;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sg40k.stargrunt.Fatigue;
import sg40k.stargrunt.Motivation;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

class AftermathTest {
    private static final UnitState SQUAD = fresh(unit("Squad", D8, 2).with(figures(4, D6)));

    private static UnitState losing(UnitState unit, int figures, Condition condition) {
        return unit.withEachFigure(
                figure -> figure.origin().number() >= unit.strength() - figures ? figure.with(condition) : figure);
    }

    private static List<String> tests(UnitState before, UnitState after, Aftermath.Attack attack) {
        return rolled(dice -> Aftermath.of(before, after, attack, dice)).tests().stream()
                .map(Due::words)
                .toList();
    }

    @Test
    void casualtiesAreHeavyOnlyWhenTheyOutnumberTheSurvivors() {
        assertThat(tests(SQUAD, losing(SQUAD, 2, Condition.DEAD), Aftermath.Attack.FIRE))
                .containsExactly("confidence test at threat level 1 (casualties from fire)");
        assertThat(tests(SQUAD, losing(SQUAD, 3, Condition.DEAD), Aftermath.Attack.FIRE))
                .containsExactly("confidence test at threat level 3 (more casualties in one attack than survivors)");
    }

    @Test
    void poorlyMotivatedTroopsCountEachUntreatedCasualty() {
        UnitState low =
                UnitState.fresh(unit("Squad", D8, 2).with(figures(5, D6)).build(), Motivation.LOW, Fatigue.FRESH);

        assertThat(tests(low, losing(low, 2, Condition.WOUNDED), Aftermath.Attack.BOMBARDMENT))
                .containsExactly(
                        "confidence test at threat level 6 (casualties from fire 2, under artillery or air attack +2, untreated casualties +2)");
    }

    @Test
    void abandonedWoundedAddToLaterTests() {
        UnitState guilty = Evacuation.abandon(SQUAD).result();

        assertThat(tests(guilty, losing(guilty, 1, Condition.DEAD), Aftermath.Attack.FIRE))
                .containsExactly("confidence test at threat level 3 (casualties from fire 1, wounded abandoned +2)");
    }

    @Test
    void greenTroopsTestForPanicUnderFireButNotAmongMines() {
        UnitState green = fresh(unit("Levy", D6, 2).with(figures(4, D6)));

        assertThat(tests(green, green, Aftermath.Attack.FIRE)).containsExactly("panic test (first coming under fire)");
        assertThat(tests(green, green, Aftermath.Attack.BOMBARDMENT)).hasSize(1);
        assertThat(tests(green, green, Aftermath.Attack.HAZARD)).isEmpty();
    }

    @Test
    void aMissDoesNotUseUpTheFirstSuppression() {
        assertThat(rolled(dice -> Aftermath.of(SQUAD, SQUAD, Aftermath.Attack.FIRE, dice))
                        .unit())
                .isEqualTo(SQUAD);
    }

    @Test
    void aUnitThatIsWipedOutTakesNoTests() {
        assertThat(told(dice -> Aftermath.of(SQUAD, losing(SQUAD, 4, Condition.DEAD), Aftermath.Attack.FIRE, dice)))
                .containsExactly("Squad has nobody left to fight.");
    }

    @Test
    void anUnharmedVehicleOwesNoTest() {
        UnitState tank = fresh(unit("Tank", D8, 2).with(vehicle("Tank", 3, 2, 1)));

        assertThat(tests(tank, tank, Aftermath.Attack.FIRE)).isEmpty();
    }

    @Test
    void aSquadronLosesItsLeaderWithHisVehicle() {
        UnitState bikes = fresh(unit("Bikes", D8, 2)
                .with(vehicle("Bike", 1, 1, 1), vehicle("Boss", 1, 1, 1).leader()));

        assertThat(IntStream.range(0, 2)
                        .mapToObj(place -> Succession.leaderFell(
                                bikes,
                                bikes.withVehicle(
                                        place, bikes.vehicles().get(place).damaged(VehicleState.Damage.DESTROYED)))))
                .containsExactly(false, true);
    }

    @Test
    void aSquadsOwnManTakesOverBeforeAGuest() {
        UnitState guest = UnitState.fresh(
                unit("Hero", D8, 2).with(figures(1, D6).named("Hero")).build("u9"));
        UnitState leaderless = SQUAD.withFigures(List.of(
                SQUAD.figures().get(0).with(Condition.DEAD),
                guest.figures().get(0).asLeader(false),
                SQUAD.figures().get(1)));

        assertThat(told(dice -> Succession.takeOver(leaderless, dice), 1))
                .startsWith("Squad has lost its leader.")
                .endsWith("Trooper 2 takes over: D6 rolls 1, for leadership 3.");
    }
}
