package sg40k.stargrunt.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D4;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.heavy;
import static sg40k.testing.Forces.missile;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Forces.weapon;
import static sg40k.testing.Rolls.outcome;
import static sg40k.testing.Rolls.told;
import static sg40k.testing.Shots.fresh;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.WeaponClass;
import sg40k.stargrunt.state.Arms;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;
import sg40k.testing.Forces;

class LauncherTest {
    private static final Forces.WeaponBuilder MORTAR =
            weapon("Mortar", WeaponClass.ARTILLERY).impact(D8).crewServed();
    private static final Forces.WeaponBuilder MISSILES = missile("Krak", D10, D12)
            .missiles(1)
            .or(missile("Blind", D4, D4).missiles(1).noImpact().effects(Effect.BLIND))
            .or(missile("Rad", D4, D10).missiles(1).effects(Effect.RADIATION));
    private static final UnitState SQUAD = fresh(unit("Squad", D8, 2)
            .with(
                    figures(2, D6).with(MORTAR),
                    figures(1, D6).with(MISSILES),
                    figures(1, D6)
                            .with(
                                    heavy("Cannon", D8, D10),
                                    heavy("Melta", D6, D12).close(),
                                    heavy("Webber", D10, D4).noImpact())));
    private static final UnitState TANK =
            fresh(unit("Tank", D8, 2).with(vehicle("Tank", 3, 2, 1).with(MISSILES)));

    @Test
    void eachWeaponIsOfferedForWhatItCanDo() {
        assertThat(Launcher.artillery(SQUAD)).extracting(Launcher::name).containsExactly("Mortar");
        assertThat(Launcher.grenades(SQUAD)).extracting(Launcher::name).containsExactly("Krak (Blind)", "Krak (Rad)");
        assertThat(Launcher.heavy(SQUAD))
                .extracting(Launcher::name)
                .containsExactly("Krak (Krak)", "Krak (Rad)", "Cannon");
    }

    @Test
    void likePiecesFireTogetherUnlessPacked() {
        Launcher mortar = Launcher.artillery(SQUAD).get(0);

        assertThat(mortar.pieces(SQUAD)).isEqualTo(2);
        assertThat(mortar.pieces(mortar.spend(SQUAD))).isEqualTo(1);
        assertThat(mortar.blast()).isEqualTo(Blast.plain("Mortar", D8));
        assertThat(Launcher.artillery(SQUAD.with(Status.PACKED, true))).isEmpty();
    }

    @Test
    void aLauncherFiresOnceAnActivationWhileItsMissilesLast() {
        for (UnitState unit : List.of(SQUAD, TANK)) {
            UnitState fired = Launcher.grenades(unit).get(0).spend(unit);

            assertThat(Launcher.grenades(fired)).isEmpty();
            assertThat(Launcher.grenades(fired.withArms(Arms::nextActivation)))
                    .extracting(Launcher::name)
                    .containsExactly("Krak (Rad)");
        }
    }

    @Test
    void aVehicleWithoutSystemsFiresNothing() {
        assertThat(Launcher.heavy(
                        TANK.withVehicle(0, TANK.vehicles().get(0).with(VehicleState.Mark.SYSTEMS_OUT, true))))
                .isEmpty();
    }

    @Test
    void aMissileThatActsAsAGrenadeRollsItsOwnFirepower() {
        assertThat(told(dice -> Grenade.lands(SQUAD, Launcher.heavy(SQUAD).get(0), D6, dice), 5, 9, 2))
                .containsExactly(
                        "Squad lets fly with Krak (Krak): quality D8 rolls 5 and firepower D10 rolls 9, against 2 on range D6.",
                        "It lands on the point.");
    }

    @Test
    void aRadiusIsRolledOnlyIfItIsADie() {
        assertThat(outcome(dice -> Outcome.of(Grenade.radius("D3", dice)), 2).result())
                .isEqualTo("2");
        assertThat(outcome(dice -> Outcome.of(Grenade.radius("1.5", dice))).result())
                .isEqualTo("1.5");
    }

    @ParameterizedTest
    @CsvSource({
        "SMOKE, false, true, true",
        "CHOKE, true, true, true",
        "RADIATION, true, true, false",
        "TANGLEFOOT, false, true, false",
        "SCARE, true, false, false",
        "ANTI_PLANT, false, false, false"
    })
    void whatAGrenadeDoesAndLeaves(Effect effect, boolean strikes, boolean lingers, boolean clears) {
        Blast blast = Blast.grenade(effect);

        assertThat(blast)
                .extracting(Blast::strikes, Blast::lingers, Blast::clears)
                .containsExactly(strikes, lingers, clears);
        assertThat(Stream.of(Effect.values()).filter(blast::has)).containsExactly(effect);
    }
}
