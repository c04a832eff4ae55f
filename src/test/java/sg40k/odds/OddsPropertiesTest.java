package sg40k.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.heavy;
import static sg40k.testing.Forces.smallArm;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Shots.attack;
import static sg40k.testing.Shots.fresh;

import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import sg40k.dice.Die;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.assault.Fighter;
import sg40k.stargrunt.fire.Armoury;
import sg40k.stargrunt.fire.Cover;
import sg40k.stargrunt.fire.Situation;
import sg40k.stargrunt.state.UnitState;
import sg40k.testing.Forces;

class OddsPropertiesTest {
    @Property(seed = "1", tries = 100, edgeCases = EdgeCasesMode.NONE)
    void theChancesOfFireSumToOne(
            @ForAll Die quality,
            @ForAll Die support,
            @ForAll Die armour,
            @ForAll @IntRange(min = 1, max = 40) int men,
            @ForAll @IntRange(min = 1, max = 4) int wounds,
            @ForAll Cover cover) {
        UnitState firer = squad(quality, men, D8, support);
        UnitState target = fresh(unit("Target", D8, 2)
                .with(
                        figures(men, armour).marks(Figure.Mark.POWER_ARMOUR),
                        figures(2, D8).wounds(wounds).save("Field", 5)));
        FireOdds.OnFigures odds = (FireOdds.OnFigures) Odds.of(attack(firer, target, Situation.at(8, cover)), target);
        assertThat(odds.miss().add(odds.suppressOnly()).add(odds.effective())).isEqualTo(BigFraction.ONE);
        assertThat(odds.tally().chances().stream().reduce(BigFraction::add)).contains(BigFraction.ONE);
        assertThat(odds.tally().mean()).isLessThanOrEqualTo(odds.meanWounds().add(odds.meanKills()));
    }

    @Property(seed = "2", tries = 50, edgeCases = EdgeCasesMode.NONE)
    void theChancesOfTestsAndPairingsSumToOne(
            @ForAll Die one, @ForAll Die other, @ForAll @IntRange(max = 8) int number, @ForAll boolean covered) {
        ConfidenceOdds test = ConfidenceOdds.of(one, 2, number);
        CloseCombatOdds.Bout bout = CloseCombatOdds.of(new Fighter(one, number, 1), new Fighter(other, 1, 2), covered)
                .bouts()
                .get(0);
        assertThat(test.pass().add(test.dropOne()).add(test.dropTwo())).isEqualTo(BigFraction.ONE);
        assertThat(bout.attackerWins().add(bout.tie()).add(bout.defenderWins())).isEqualTo(BigFraction.ONE);
    }

    @Property(seed = "3", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void moreFirepowerLessRangeOrLessCoverIsNeverWorse(
            @ForAll Die quality,
            @ForAll Die impact,
            @ForAll Die support,
            @ForAll Die armour,
            @ForAll @IntRange(min = 1, max = 6) int men,
            @ForAll @IntRange(min = 4, max = 40) int inches,
            @ForAll Cover cover,
            @ForAll boolean atVehicle) {
        UnitState firer = squad(quality, men, impact, support);
        UnitState target = fresh(
                atVehicle
                        ? unit("Tank", D8, 2).with(vehicle("Tank", 1, armour.rung(), 1))
                        : unit("Target", D8, 2)
                                .with(figures(4, armour), figures(1, D10).wounds(2)));
        Situation situation = Situation.at(inches, cover);
        BigFraction harm = harm(firer, target, situation);

        assertThat(harm(squad(quality, men + 1, impact, support), target, situation))
                .isGreaterThanOrEqualTo(harm);
        assertThat(harm(squad(quality, men, impact, support.shift(1)), target, situation))
                .isGreaterThanOrEqualTo(harm);
        assertThat(harm(firer, target, Situation.at(inches - 4, cover))).isGreaterThanOrEqualTo(harm);
        assertThat(harm(firer, target, Situation.at(inches, cover == Cover.HARD ? Cover.SOFT : Cover.OPEN)))
                .isGreaterThanOrEqualTo(harm);
    }

    @Test
    void theExceptionIsAVolleyWhoseImpactWeakerGunsTakeOver() {
        Forces.UnitBuilder squad = unit("Squad", D8, 2)
                .with(
                        figures(4, D6).with(smallArm("Plasma gun", 3, D12)),
                        figures(7, D6).with(smallArm("Laspistol", 2, D6).close()));
        UnitState target = fresh(unit("Target", D8, 2).with(figures(5, D12)));
        List<Prospect> ways =
                Prospects.of(Armoury.of(fresh(squad), HouseRules.NONE), target, Situation.at(8, Cover.OPEN));
        assertThat(ways.get(0).weapon()).isEqualTo("Volley");
        assertThat(Prospect.best(ways).weapon()).isEqualTo("Plasma gun");
    }

    private static UnitState squad(Die quality, int men, Die impact, Die support) {
        return fresh(unit("Squad", quality, 2)
                .with(
                        figures(men, D6).with(smallArm("Rifle", 2, impact)),
                        figures(1, D6).with(heavy("Cannon", support, D10))));
    }

    private static BigFraction harm(UnitState firer, UnitState target, Situation situation) {
        return Prospect.best(Prospects.of(Armoury.of(firer, HouseRules.NONE), target, situation))
                .chance()
                .map(Prospect.Chance::harm)
                .orElse(BigFraction.ZERO);
    }

    @Property(seed = "4", tries = 40, edgeCases = EdgeCasesMode.NONE)
    void theBriefMeanIsTheMeanOfTheFullChart(
            @ForAll Die quality,
            @ForAll Die armour,
            @ForAll @IntRange(min = 1, max = 6) int men,
            @ForAll boolean snipers) {
        UnitState firer = fresh(unit("Squad", quality, 2)
                .kind(snipers ? Unit.Kind.SNIPER : Unit.Kind.SQUAD)
                .with(figures(men, D6).with(smallArm("Rifle", 2, D10))));
        UnitState target = fresh(unit("Target", D8, 2)
                .with(
                        figures(3, armour).marks(Figure.Mark.POWER_ARMOUR),
                        figures(1, D8).wounds(2).save("Field", 5).leader()));
        Situation near = Situation.at(4, Cover.OPEN);

        assertThat(harm(firer, target, near))
                .isEqualTo(((FireOdds.OnFigures) Odds.of(attack(firer, target, near), target))
                        .tally()
                        .mean());
    }
}
