package sg40k.stargrunt.command;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.given;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Rolls.nextDice;
import static sg40k.testing.Rolls.rolled;
import static sg40k.testing.Rolls.told;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.stargrunt.Command;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.Fatigue;
import sg40k.stargrunt.Motivation;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.UnitState;

class CommandTest {
    private static final Communication RADIO = new Communication(0, false, Optional.empty());

    private static UnitState squad(String id, Die quality, int leadership, int size, Confidence level) {
        UnitState unit = UnitState.fresh(
                unit("Squad " + id, quality, leadership).with(figures(size, D6)).build(id));
        return unit.with(unit.nerve().withConfidence(level, false));
    }

    private static UnitState squad(Die quality, int leadership) {
        return squad("u1", quality, leadership, 5, Confidence.CONFIDENT);
    }

    @Test
    void example3ACallMustBeatTheWorseLeadership() {
        assertThat(RADIO.check(squad(D8, 1), squad(D6, 2)))
                .extracting(Check::die, Check::needs)
                .containsExactly(D8, 3);
        assertThat(RADIO.check(squad(D6, 3), squad(D10, 2)))
                .extracting(Check::die, Check::needs)
                .containsExactly(D6, 4);
    }

    @Test
    void example4TheRalliedUnitMustBeatBothLeaderships() {
        UnitState broken = squad("u2", D8, 2, 5, Confidence.BROKEN);

        assertThat(rolled(dice -> Rally.attempt(squad(D12, 1), broken, Communication.IN_CONTACT, dice), 4)
                        .confidence())
                .isEqualTo(Confidence.SHAKEN);
        assertThat(rolled(dice -> Rally.attempt(squad(D12, 1), broken, Communication.IN_CONTACT, dice), 3)
                        .confidence())
                .isEqualTo(Confidence.BROKEN);
        assertThat(Rally.check(squad(D12, 1), broken).die()).isEqualTo(D8);
    }

    @Test
    void fatigueIsTheCeilingOfARally() {
        assertThat(Rally.isNeeded(UnitState.fresh(squad(D8, 2).unit(), Motivation.MEDIUM, Fatigue.TIRED)))
                .isFalse();
    }

    @Test
    void aCompanyCommanderSkipsALevelToReachAPlatoonsSquad() {
        Chain chain = new Chain(new Command(
                given(Command.Level.COMPANY),
                Optional.of("major"),
                List.of(new Command.Platoon("1st", Optional.of("lieutenant"), List.of("squad"))),
                List.of("tank"),
                Map.of(),
                List.of()));

        assertThat(chain.levelsSkipped("major", "squad")).isEqualTo(1);
        assertThat(chain.levelsSkipped("major", "tank")).isZero();
        assertThat(chain.levelsSkipped("lieutenant", "squad")).isZero();
        assertThat(chain.levelsSkippedToSupport("squad")).isEqualTo(2);
        assertThat(chain.commands("lieutenant", "squad")).isTrue();
        assertThat(chain.commands("lieutenant", "tank")).isFalse();
        assertThat(new Communication(1, false, Optional.empty())
                        .check(squad(D8, 1), squad(D8, 1))
                        .die())
                .isEqualTo(D6);
    }

    @Test
    void jammingMustBeatTheCallsRollAndExtraChitsShiftItsDie() {
        Communication jammed = new Communication(0, false, Optional.of(new ElectronicWarfare(D6, 3)));
        Function<Dice, Outcome<Boolean>> call = dice -> jammed.send(squad(D8, 2), squad(D8, 2), dice);

        assertThat(nextDice(call, 5)).containsExactly(10);
        assertThat(rolled(call, 5, 5)).isTrue();
        assertThat(rolled(call, 5, 6)).isFalse();
        assertThat(ElectronicWarfare.counterDie(true, true)).isEqualTo(D8);
    }

    @Test
    void aMergedSquadHasTheBetterLeaderTheLargerQualityAndTheMeanConfidenceRoundedUp() {
        UnitState merged = Grouping.regroup(
                        squad("u1", D10, 1, 2, Confidence.CONFIDENT), squad("u2", D6, 3, 4, Confidence.BROKEN))
                .result()
                .main();

        assertThat(merged)
                .extracting(UnitState::strength, UnitState::quality, UnitState::leadership, UnitState::confidence)
                .containsExactly(6, D6, 1, Confidence.STEADY);
        assertThat(merged.leader().orElseThrow().origin().unit()).isEqualTo("u1");
    }

    @Test
    void aCharacterLeavesASquadWithTheWoundsThatItTookThere() {
        UnitState hero = UnitState.fresh(unit("Hero", D12, 1)
                .kind(Unit.Kind.CHARACTER)
                .with(figures(1, D8).wounds(3))
                .build("u9"));
        Grouping joined = Grouping.join(squad(D8, 2), hero).result();
        UnitState hurt =
                joined.main().withFigure(5, joined.main().figures().get(5).withSpareWounds(0));

        Grouping parted = Grouping.leave(hurt, joined.other()).result();

        assertThat(joined.main().strength()).isEqualTo(6);
        assertThat(parted.main()).isEqualTo(squad(D8, 2));
        assertThat(parted.other().isIndependent()).isTrue();
        assertThat(parted.other().figures().get(0).spareWounds()).isZero();
    }

    @Test
    void aCallIsToldAsFailedJammedOrThrough() {
        Communication jammed = new Communication(0, false, Optional.of(new ElectronicWarfare(D6, 1)));
        Function<Dice, Outcome<Boolean>> call = dice -> jammed.send(squad(D8, 2), squad(D8, 2), dice);

        assertThat(told(call, 2)).endsWith("The call fails.");
        assertThat(told(call, 3, 4)).endsWith("The call is jammed.");
        assertThat(told(call, 3, 3)).endsWith("The call gets through.");
    }

    @Test
    void onlyAUnitBelowItsCeilingNeedsARallyWhichMayFail() {
        UnitState shaken = squad("u2", D8, 2, 5, Confidence.SHAKEN);

        assertThat(Rally.isNeeded(shaken)).isTrue();
        assertThat(told(dice -> Rally.attempt(squad(D8, 1), shaken, RADIO, dice), 1))
                .endsWith("Squad u2 stays Shaken.");
    }

    @Test
    void supportIsOneLevelAboveTheCommanderAndATankAnswersAsAPlatoonLeaderDoes() {
        Chain chain = new Chain(new Command(
                given(Command.Level.COMPANY),
                Optional.of("major"),
                List.of(new Command.Platoon("1st", Optional.of("lieutenant"), List.of("squad"))),
                List.of("tank"),
                Map.of(),
                List.of()));

        assertThat(Stream.of("major", "lieutenant", "tank").map(chain::levelsSkippedToSupport))
                .containsExactly(0, 1, 1);
        assertThat(Stream.of("major", "lieutenant", "tank").map(chain::rank)).containsExactly(2, 1, 0);
    }

    @Test
    void aDetachmentHasItsOwnLeaderUntilItRejoins() {
        UnitState squad = squad(D8, 2);
        Grouping split =
                Grouping.detach(squad, List.of(3, 4), "u1-d", "Detachment").result();

        assertThat(split.main().strength()).isEqualTo(3);
        assertThat(split.other().leader().orElseThrow().name()).isEqualTo("Trooper 4");
        assertThat(Grouping.order(squad).needs()).isEqualTo(3);
        assertThat(Grouping.rejoin(split.main(), split.other()).result().main()).isEqualTo(squad);
    }

    @Test
    void equalSquadsMergeUnderTheFirstWithTheGreaterSuppression() {
        UnitState merged = Grouping.regroup(
                        squad("u1", D10, 2, 3, Confidence.STEADY),
                        squad("u2", D6, 2, 3, Confidence.STEADY).suppress().result())
                .result()
                .main();

        assertThat(merged)
                .extracting(UnitState::quality, UnitState::suppression)
                .containsExactly(D10, 1);
        assertThat(merged.leader().orElseThrow().origin().unit()).isEqualTo("u1");
        assertThat(merged.nerve().spareLevel()).isFalse();
    }

    @Test
    void aCounterIsExposedByBeatingItsDie() {
        Function<Dice, Outcome<Boolean>> task = dice -> new ElectronicWarfare(D8, 1).expose(false, false, dice);

        assertThat(nextDice(task)).containsExactly(4);
        assertThat(rolled(task, 3, 3)).isFalse();
        assertThat(rolled(task, 3, 4)).isTrue();
    }
}
