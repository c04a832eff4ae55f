package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.convert.Lists.FRAG;
import static sg40k.convert.Lists.KRAK;
import static sg40k.convert.Lists.POWER_ARMOUR;
import static sg40k.convert.Lists.TERMINATOR_ARMOUR;
import static sg40k.convert.Lists.blast;
import static sg40k.convert.Lists.character;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.figures;
import static sg40k.convert.Lists.hull;
import static sg40k.convert.Lists.line;
import static sg40k.convert.Lists.listed;
import static sg40k.convert.Lists.squad;
import static sg40k.convert.Lists.unit;
import static sg40k.convert.Lists.vehicle;
import static sg40k.convert.Lists.weapon;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.explain.Derived;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.Vehicle;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Purchase;
import sg40k.wh40k.Rule;
import sg40k.wh40k.VehicleProfile;
import sg40k.wh40k.Weapon.Kind;
import sg40k.wh40k.Weapon.Tag;

/** The working that --explain prints must give the true reason for each value. */
class WorkingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WS2 BS2 I2 | WS 2 and BS 2 give Untrained D4
            WS4 BS4 I6 | Untrained D4, up two for WS 4 and BS 4, up one for Initiative 6
            WS3 BS4 I4 | Untrained D4, up two for an average of 4 from WS 3 and BS 4
            WS4 BS0 I1 | Untrained D4, up two for WS 4 and BS 0
            WS0 BS3 I1 | Untrained D4, up one for WS 0 and BS 3
            """)
    void quality(String profile, String working) {
        assertThat(figures(5, profile).unit().quality().working()).isEqualTo(working);
    }

    @Test
    void aMixedSquadSaysWhoseQualityItHas() {
        assertThat(unit("Squad", figures(3, ""), figures(2, "WS5"))
                        .converted()
                        .quality()
                        .working())
                .endsWith("from the most numerous profile (Trooper)");
        assertThat(unit("Squad", figures(2, "WS5"), figures(2, ""))
                        .converted()
                        .quality()
                        .working())
                .isEqualTo(
                        "Untrained D4, up one for WS 3 and BS 3, from the lowest of the most numerous profiles (Trooper)");
    }

    @Test
    void aHouseRuleIsNamedWhereItChangesAValue() {
        assertThat(unit("Sisters", figures(5, "BS4 I4"))
                        .under("quality: rounded-twice")
                        .quality()
                        .working())
                .isEqualTo(
                        "Untrained D4, up two for an average of 3.5 from WS 3 and BS 4, up one for Initiative 4, by the house rule quality: rounded-twice");
        Unit melta = unit("Gun", figures(1, "", weapon("Multi-Melta", Kind.HEAVY, line("", 24, "8", "2D12", 0))))
                .under("anti-tank: strength");
        assertThat(melta.convertedUnder()).as("it was size 2 already").isEmpty();
    }

    @Test
    void leadership() {
        assertThat(figures(5, "").unit().leadership().working()).isEqualTo("Ld 7, and Ld 7 or 8 gives 2");
        assertThat(unit("Mob", figures(4, ""), figures(1, "Ld9").named("Nob").leader())
                        .converted()
                        .leadership()
                        .working())
                .isEqualTo("the leader's Ld 9 (Nob), and Ld 9 or more gives 1");
        assertThat(unit("Mob", figures(4, "Ld5"), figures(1, "Ld6").named("Runt"))
                        .converted()
                        .leadership()
                        .working())
                .isEqualTo("the best Ld of 6 (Runt), and Ld 6 or less gives 3");
    }

    @Test
    void movement() {
        assertThat(figures(5, "M5").unit().move().working()).isEqualTo("M5 moves 6\" with a D6");
        assertThat(unit(
                                "Squad",
                                figures(4, "M8"),
                                figures(1, "M6", listed("Lascannon")).named("Gunner"))
                        .converted()
                        .move()
                        .working())
                .isEqualTo(
                        "M4 moves 6\" with a D6, up one for M6 (Gunner is the slowest), down one for a crew-served Lascannon");
        assertThat(figures(5, "").riding("M8").unit().move().working()).endsWith("up two for M8 (mounted on Trooper)");
    }

    @Test
    void woundsAndTheWarhammerLine() {
        assertThat(figures(1, "").figure().wounds().working()).isEqualTo("W1 ignores no wound result");
        assertThat(figures(1, "W3").figure().wounds().working()).isEqualTo("W3 ignores 2 wound results");
        assertThat(Stream.of(
                        figures(
                                1,
                                "",
                                new Armour("Aura", Armour.Kind.FIELD, 4, 1),
                                new Armour("Hide", Armour.Kind.OTHER, 0, 1)),
                        figures(1, "", new Armour("Flak", Armour.Kind.FLAK, 6, 1), POWER_ARMOUR),
                        figures(1, "", POWER_ARMOUR, TERMINATOR_ARMOUR)))
                .map(one -> one.figure().warhammer().replace("M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7", ""))
                .containsExactly("", ", save 3+", ", save 3+ on 2D6");
    }

    @Test
    void closeCombat() {
        assertThat(figures(1, "").figure().closeCombatShift().working()).isEqualTo("no close combat weapon");
        assertThat(figures(1, "A3", listed("Knife"), listed("Power Fist"))
                        .figure()
                        .closeCombatShift()
                        .working())
                .isEqualTo("Power Fist +3, Knife +1, 3 Attacks +1");
        assertThat(Stream.of(
                        weapon("Stick", Kind.CLOSE_COMBAT, line("", 0, "3", "1", 0)),
                        weapon("Blade", Kind.CLOSE_COMBAT, line("", 0, "4", "1", 0)),
                        weapon("Halberd", Kind.CLOSE_COMBAT, line("", 0, "3", "1", 0, Tag.WIELDER_STRENGTH)),
                        listed("Flamer"),
                        listed("Ripper Gun"),
                        weapon("Hand Cannon", Kind.PISTOL, line("", 12, "4", "1", 2, Tag.CLOSE_COMBAT))))
                .flatMap(weapon -> Lists.carried(Kit.of(weapon)).closeCombatShift().map(Derived::working).stream()
                        .toList())
                .containsExactly(
                        "the least for any weapon, at Strength 3",
                        "Strength 4 less 3, halved and rounded up",
                        "the wielder's Strength 6 less 3, halved and rounded up",
                        "half its firepower of D6",
                        "as its firepower of 4, at most 3");
    }

    @Test
    void aWeaponsNumbers() {
        Mode small = mode(Kind.BASIC, line("", 16, "D6+1", "1", 0));
        assertThat(small.firepower().orElseThrow().working()).isEqualTo("1 + damage 1 is 2");
        assertThat(small.impact().orElseThrow().working()).isEqualTo("Strength 4 (the average of D6+1) + 4 is 8");
        assertThat(small.close().working()).isEqualTo("its range of 16\" is 16\" or less");
        Mode big = mode(Kind.HEAVY, line("", 17, "9", "1", 0));
        assertThat(big.firepower().orElseThrow().working()).isEqualTo("1 + damage 1 is 2, the ladder stops at D4");
        assertThat(big.impact().orElseThrow().working()).isEqualTo("Strength 9 + 4 is 13, the ladder stops at D12");
        assertThat(big.close().working()).isEqualTo("its range of 17\" is above 16\"");
    }

    @Test
    void aWeaponsClass() {
        assertThat(Stream.of(
                        mode(Kind.SPECIAL, line("", 24, "5", "D3", 0)),
                        mode(Kind.SPECIAL, blast("1", line("", 24, "5", "D3", 0, Tag.SLUG))),
                        mode(Kind.GRENADE, line("", 0, "5", "1", 0)),
                        mode(Kind.CLOSE_COMBAT, line("", 0, "5", "1", 0)),
                        Lists.carried(Kit.of(listed("Smoke Grenade"))).first(),
                        Lists.carried(Kit.of(listed("Chainsword"))).first()))
                .map(mode -> mode.weaponClass().working())
                .containsExactly(
                        "damage above 1 and no slug thrower",
                        "damage above 1 and a blast",
                        "a Warhammer grenade",
                        "it has no range",
                        "from the grenade table",
                        "from the close combat table");
    }

    @Test
    void aTraitNamesThoseWhoHaveItUnlessAllDo() {
        assertThat(figures(5, "").rules(Rule.FEAR).unit().traits())
                .map(Derived::working)
                .containsExactly("causes fear or terror in Warhammer");
        assertThat(unit("Squad", figures(1, "").named("Ogre").rules(Rule.FEAR), figures(4, ""))
                        .converted()
                        .traits())
                .map(Derived::working)
                .containsExactly("causes fear or terror in Warhammer (Ogre)");
    }

    @Test
    void aVehiclesSizeAndArmour() {
        Vehicle bike = vehicle(hull(VehicleProfile.Type.BIKE, 5, 10), List.of(figures(1, "")))
                .converted()
                .vehicles()
                .get(0);
        assertThat(List.of(bike.size(), bike.front(), bike.side()))
                .map(Derived::working)
                .containsExactly(
                        "ram strength 5 less 4",
                        "front armour 10, divided by 6 and rounded down",
                        "class 1 is the same all round");
        Vehicle cart = vehicle(hull(VehicleProfile.Type.WHEELED, 4, 10, 15), List.of(figures(1, "")))
                .converted()
                .vehicles()
                .get(0);
        assertThat(List.of(cart.size(), cart.front(), cart.side()))
                .map(Derived::working)
                .containsExactly(
                        "ram strength 4 less 4, at least 1",
                        "the mean of front armour 10 and 15, divided by 6 and rounded down",
                        "one less than the front");
    }

    @Test
    void theCostOfExtras() {
        Force force = convert(
                "",
                List.of(
                        new Purchase(Purchase.Kind.MINE, 2, List.of(FRAG), Optional.empty()),
                        new Purchase(Purchase.Kind.MIXED_FIELD, 1, List.of(FRAG, KRAK), Optional.empty())),
                squad("Sappers"));
        assertThat(force.extras())
                .map(extra -> extra.name() + ": " + extra.points().working())
                .containsExactly(
                        "Frag mine counter: 50 times the grenade's cost of 2, times 2",
                        "Mixed field of Frag and Krak: 25 times the grenades' costs of 2 + 3");
    }

    @Test
    void theLevelOfCommand() {
        assertThat(convert(character("Captain", 9), squad("A"))
                        .command()
                        .level()
                        .working())
                .isEqualTo(
                        "1 squad and 1 character free to lead, where a company needs three squads and two characters");
        assertThat(convert(character("Captain", 9), character("Priest", 8), squad("A"), squad("B"), squad("C"))
                        .command()
                        .level()
                        .working())
                .isEqualTo("3 squads and 2 characters free to lead make 1 full platoon under a company commander,"
                        + " and with no army leader marked, Captain is first by Ld and then by points");
    }

    private static Mode mode(Kind kind, sg40k.wh40k.Weapon.Mode line) {
        return Lists.carried(Kit.of(weapon("Gun", kind, line))).first();
    }
}
