package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.convert.Lists.FRAG;
import static sg40k.convert.Lists.KRAK;
import static sg40k.convert.Lists.LAUNCHER;
import static sg40k.convert.Lists.TARGETER;
import static sg40k.convert.Lists.character;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.figures;
import static sg40k.convert.Lists.grenade;
import static sg40k.convert.Lists.hull;
import static sg40k.convert.Lists.listed;
import static sg40k.convert.Lists.loaded;
import static sg40k.convert.Lists.round;
import static sg40k.convert.Lists.tank;
import static sg40k.convert.Lists.unit;
import static sg40k.convert.Lists.vehicle;
import static sg40k.convert.Lists.warnings;
import static sg40k.convert.SourceTablesTest.describe;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import sg40k.dice.Die;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Unit;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Purchase;
import sg40k.wh40k.VehicleProfile;

class MissilesAndExtrasTest {
    private static final Kit.Load FRAG_MISSILE = round("Frag Missile", "4", "1");
    private static final Kit.Load KRAK_MISSILE = round("Krak Missile", "8", "D10");
    private static final Kit THREE_TYPES =
            loaded(LAUNCHER, FRAG_MISSILE, KRAK_MISSILE, round("Melta Missile", "8", "D6"));

    @Test
    void aLauncherWithNoTypeNamedHasThreeEachOfFragAndKrak() {
        Unit unit = figures(1, "", LAUNCHER, TARGETER).unit();
        assertThat(describe(unit.weapons().get(0))).isEqualTo("missile D4 D8 size-1 / missile D10 D12 size-1 crew");
        assertThat(unit.weapons().get(0).fireControl().orElseThrow().value()).isEqualTo(Die.D6);
        assertThat(counters(unit)).containsExactly(3, 3);
    }

    @Test
    void aMissileNamedAfterAGrenadeHasItsEffect() {
        Kit launcher = loaded(
                LAUNCHER,
                round("Blind Missile", "", ""),
                round("Plasma Missile", "5", "1"),
                round("Melta Missile", "8", "D6"));
        assertThat(describe(Lists.carried(launcher)))
                .isEqualTo(
                        "missile D4 size-1 area-2 BLIND / missile D4 D10 size-1 area-1.5 / missile D6 D12 size-1 crew");
    }

    @Test
    void squadMatesHoldWhatTheCarrierCannot() {
        Unit unit = unit(
                        "Squad",
                        figures(1, "").named("Sergeant"),
                        figures(2, "").with(THREE_TYPES),
                        figures(1, "").named("Loader"))
                .converted();
        assertThat(counters(unit)).containsExactly(3, 3, 3);
        assertThat(unit.notes())
                .singleElement()
                .asString()
                .contains("6 by Sergeant", "4+")
                .doesNotContain("Loader");
    }

    @Test
    void whatASquadCannotHoldIsLeftBehindEvenly() {
        Force force = convert(unit("Reapers", figures(3, "").with(THREE_TYPES)));
        assertThat(counters(force.units().get(0))).containsExactly(2, 2, 2);
        assertThat(force.notices())
                .anyMatch(notice -> notice.text()
                        .contains("leaves behind 3 x Frag Missile, 3 x Krak Missile and 3 x Melta Missile"));
    }

    @Test
    void aVehicleHasNoLimit() {
        assertThat(counters(tank(THREE_TYPES).converted())).containsExactly(3, 3, 3);
    }

    @Test
    void threeMoreCostFivePointsAndTheListMayChooseTheLoad() {
        Kit launcher = loaded(
                LAUNCHER,
                new Kit.Load(FRAG_MISSILE.type(), 0, OptionalInt.of(1)),
                new Kit.Load(KRAK_MISSILE.type(), 1, OptionalInt.of(5)));
        Force force = convert(unit("Reapers", figures(2, "").with(launcher)).points(100));
        assertThat(counters(force.units().get(0))).containsExactly(1, 5);
        assertThat(force.points()).contains(BigDecimal.valueOf(110));
    }

    @Test
    void aListCannotBringMoreThanItHas() {
        Force force = convert(unit(
                "Hero",
                figures(1, "")
                        .character()
                        .with(loaded(LAUNCHER, new Kit.Load(KRAK_MISSILE.type(), 0, OptionalInt.of(5))))));
        assertThat(counters(force.units().get(0))).containsExactly(3);
        assertThat(warnings(force)).singleElement().asString().contains("has only 3");
    }

    @Test
    void extrasAreAddedToTheArmysPoints() {
        Kit decoys = Kit.of(new Equipment("Decoy Launcher", Equipment.Use.DECOY_LAUNCHER));
        Force force = convert(
                "",
                List.of(
                        new Purchase(Purchase.Kind.MINE, 2, List.of(FRAG), Optional.empty()),
                        new Purchase(Purchase.Kind.MIXED_FIELD, 1, List.of(FRAG, KRAK), Optional.empty()),
                        new Purchase(
                                Purchase.Kind.BOOBY_TRAP,
                                3,
                                List.of(grenade("Plasma Grenade", "1", 3)),
                                Optional.empty()),
                        new Purchase(Purchase.Kind.EMPLACED_DECOY, 4, List.of(), Optional.empty())),
                tank(decoys).points(50));
        assertThat(force.extras())
                .extracting(extra -> extra.points().value().intValue())
                .containsExactly(25, 200, 125, 18, 40);
        assertThat(force.points()).contains(BigDecimal.valueOf(458));
        assertThat(force.extras().stream().flatMap(extra -> extra.charges().stream()))
                .extracting(charge -> charge.impact().orElseThrow().value())
                .containsExactly(Die.D6, Die.D6, Die.D10, Die.D10);
    }

    @Test
    void aDecoyLauncherIsForVehiclesOnly() {
        Force force = convert(unit(
                "Hero",
                figures(1, "", new Equipment("Decoy Launcher", Equipment.Use.DECOY_LAUNCHER))
                        .character()));
        assertThat(force.extras()).isEmpty();
        assertThat(warnings(force)).singleElement().asString().contains("vehicles only");
    }

    @Test
    void everyLauncherOfTheUnitBuysTheExtraSets() {
        Kit pair = loaded(LAUNCHER, new Kit.Load(KRAK_MISSILE.type(), 2, OptionalInt.empty()))
                .times(2);
        Force force = convert(vehicle(
                hull(VehicleProfile.Type.TRACKED, 8, 20), List.of(figures(3, "").with(pair))));
        assertThat(force.extras())
                .map(extra -> extra.count() + " for " + extra.points().value())
                .containsExactly("36 for 60");
        assertThat(force.units()
                        .get(0)
                        .weapons()
                        .get(0)
                        .first()
                        .missiles()
                        .orElseThrow()
                        .working())
                .isEqualTo("three of each type taken, 6 more bought");
        assertThat(counters(force.units().get(0))).containsExactly(9);
    }

    @Test
    void aFullLoadLeavesNothingBehindAndCostsNothing() {
        Force force = convert(unit(
                "Hero",
                figures(1, "")
                        .character()
                        .with(loaded(
                                LAUNCHER, FRAG_MISSILE, new Kit.Load(KRAK_MISSILE.type(), 0, OptionalInt.of(3))))));
        assertThat(force.notices()).isEmpty();
        assertThat(force.extras()).isEmpty();
        assertThat(force.units().get(0).notes()).isEmpty();
    }

    @Test
    void theLastTypesAreThinnedFirstAndNoneRunsOutWhileAnotherHasMore() {
        Kit launcher = loaded(
                LAUNCHER,
                new Kit.Load(FRAG_MISSILE.type(), 1, OptionalInt.empty()),
                new Kit.Load(KRAK_MISSILE.type(), 0, OptionalInt.of(1)));
        Force force = convert(unit("Hero", figures(1, "").character().with(launcher)));
        assertThat(counters(force.units().get(0))).containsExactly(5, 1);
        assertThat(force.notices()).singleElement().asString().contains("leaves behind 1 x Frag Missile. ");
        assertThat(force.units()
                        .get(0)
                        .weapons()
                        .get(0)
                        .first()
                        .missiles()
                        .orElseThrow()
                        .working())
                .endsWith(", 1 left behind at six to a figure");
        Kit four = loaded(
                LAUNCHER,
                FRAG_MISSILE,
                KRAK_MISSILE,
                round("Melta Missile", "8", "D6"),
                round("Smoke Missile", "", ""));
        assertThat(counters(figures(1, "").with(four).unit())).containsExactly(2, 2, 1, 1);
        assertThat(counters(figures(1, "")
                        .with(loaded(LAUNCHER, FRAG_MISSILE, KRAK_MISSILE).times(3))
                        .unit()))
                .containsExactly(1, 1);
    }

    @Test
    void aLauncherThatIsItsOwnMissileHasThree() {
        assertThat(counters(figures(1, "", listed("Cyclone")).unit())).containsExactly(3);
    }

    @Test
    void aMineOfAGrenadeWithNoCostIsWarnedOf() {
        Purchase mine = new Purchase(Purchase.Kind.MINE, 1, List.of(listed("Smoke Grenade")), Optional.empty());
        assertThat(warnings(convert("", List.of(mine), character("Captain", 9))))
                .singleElement()
                .asString()
                .contains("Smoke Grenade has no points cost");
    }

    private static List<Integer> counters(Unit unit) {
        return unit.weapons().get(0).modes().stream()
                .map(mode -> mode.missiles().orElseThrow().value())
                .toList();
    }
}
