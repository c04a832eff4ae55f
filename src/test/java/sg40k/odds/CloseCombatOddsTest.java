package sg40k.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.saw;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Forces.weapon;

import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.WeaponClass;
import sg40k.testing.Forces;

class CloseCombatOddsTest {
    private static final Figure.Mark ARMOURED = Figure.Mark.POWER_ARMOUR;
    private static final Unit PLAIN = of(figures(1, D8));

    private static Unit of(Forces.FigureBuilder figure) {
        return unit("Squad", D8, 2).with(figure).build();
    }

    private static Forces.WeaponBuilder gear(Effect effect) {
        return weapon("Gear", WeaponClass.CLOSE_COMBAT).impact(D12).effects(effect);
    }

    private static CloseCombatOdds.Bout bout(Unit attacker, Unit defender) {
        return CloseCombatOdds.of(attacker, defender, false, HouseRules.NONE)
                .bouts()
                .get(0);
    }

    @Test
    void aPlainFigureFallsWheneverItLoses() {
        assertThat(bout(PLAIN, PLAIN))
                .extracting(CloseCombatOdds.Bout::attackerFalls, CloseCombatOdds.Bout::defenderFalls)
                .containsOnly(BigFraction.of(28, 64));
    }

    @Test
    void aSaveOfFourHalvesTheFallsAndASpareWoundStopsThem() {
        assertThat(bout(PLAIN, of(figures(1, D8).save("Field", 4))).defenderFalls())
                .isEqualTo(BigFraction.of(14, 64));
        assertThat(bout(of(figures(1, D8).wounds(2)), PLAIN).attackerFalls()).isEqualTo(BigFraction.ZERO);
    }

    @Test
    void aMandiblasterMayEndTheFightBeforeItStarts() {
        // D8 beats D8 7 times in 16; in the other 9 each side wins the roll 7 times in 16.
        CloseCombatOdds.Bout bout = bout(of(figures(1, D8).with(gear(Effect.MANDIBLASTER))), PLAIN);

        assertThat(bout.defenderFalls()).isEqualTo(BigFraction.of(7 * 16 + 9 * 7, 256));
        assertThat(bout.attackerFalls()).isEqualTo(BigFraction.of(9 * 7, 256));
    }

    @Test
    void aMeltaBombFollowsTheSpareWoundThatPowerArmourSpends() {
        // D8 beats twice a D8 12 times in 64, and then D12 beats D12 66 times in 144.
        assertThat(bout(
                                of(figures(1, D8).with(gear(Effect.MELTA_BOMB))),
                                of(figures(1, D12).wounds(2).marks(ARMOURED)))
                        .defenderFalls())
                .isEqualTo(BigFraction.of(12 * 66, 64 * 144));
    }

    @Test
    void aWalkerFallsOnlyToAHitThatKnocksItOut() {
        Unit walker =
                unit("Walker", D8, 2).with(vehicle("Walker", 3, 3, 2).walker(0)).build();

        // Twice a D12 beats twice a D12 66 times in 144.
        assertThat(bout(of(figures(1, D8).with(gear(Effect.MELTA_BOMB))), walker)
                        .defenderFalls())
                .isEqualTo(BigFraction.of(12 * 66, 64 * 144));
        assertThat(bout(PLAIN, walker).defenderFalls()).isEqualTo(BigFraction.ZERO);
    }

    @Test
    void namesakesThatFightDifferentlyAreToldApartAndTheRestShareARow() {
        Unit squad = unit("Squad", D8, 2)
                .with(
                        figures(1, D8).shift(2).with(saw("Flamer", D6, D8)),
                        figures(7, D8),
                        figures(1, D8).with(saw("Gun", D6, D8)))
                .build();

        assertThat(CloseCombatOdds.of(squad, PLAIN, false, HouseRules.NONE).bouts())
                .extracting(bout -> bout.attacker().name())
                .containsExactly("Trooper", "Trooper (Flamer)");
    }
}
