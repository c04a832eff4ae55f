package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.convert.Lists.FRAG;
import static sg40k.convert.Lists.KRAK;
import static sg40k.convert.Lists.MORTAR;
import static sg40k.convert.Lists.RANGE_FINDER;
import static sg40k.convert.Lists.TARGETER;
import static sg40k.convert.Lists.blast;
import static sg40k.convert.Lists.character;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.figures;
import static sg40k.convert.Lists.grenade;
import static sg40k.convert.Lists.line;
import static sg40k.convert.Lists.listed;
import static sg40k.convert.Lists.loaded;
import static sg40k.convert.Lists.round;
import static sg40k.convert.Lists.squad;
import static sg40k.convert.Lists.unit;
import static sg40k.convert.Lists.warnings;
import static sg40k.convert.Lists.weapon;
import static sg40k.convert.SourceTablesTest.describe;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.dice.Die;
import sg40k.explain.Notice;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Support;
import sg40k.stargrunt.Unit;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Rule;
import sg40k.wh40k.Wargear;
import sg40k.wh40k.Weapon.Kind;
import sg40k.wh40k.Weapon.Tag;

class WeaponRulesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            like a bolter             | BASIC        | 24 | 4   | 1    | 0 |              | small-arm 2 D8
            like a storm bolter       | BASIC        | 24 | 4   | 1    | 1 |              | small-arm 3 D8
            like a ripper gun         | BASIC        | 12 | 4   | 1    | 2 |              | small-arm 4 D8 close
            halved, and 7 rounds down | BASIC        | 17 | 3   | 1    | 1 | MOVE_OR_FIRE | small-arm 1.5 D6
            9 rounds up               | BASIC        | 16 | 5   | 1    | 0 | RECHARGE     | small-arm 2 D10 close RECHARGE
            weakest                   | BASIC        | 24 | 1   | 1    | 0 |              | small-arm 2 D4
            rolled Strength           | BASIC        | 24 | D6  | 1    | 0 |              | small-arm 2 D6
            slug thrower              | SPECIAL      | 24 | 5   | D3   | 1 | SLUG         | saw D4 D10
            a tie goes down           | SPECIAL      | 24 | 7   | D6   | 0 |              | heavy D6 D12 size-1
            not halved, not served    | SPECIAL      | 24 | 6   | D6   | 1 | MOVE_OR_FIRE | heavy D8 D10 size-1
            heavy with damage 1       | HEAVY        | 40 | 6   | 1    | 0 | SLUG         | heavy D4 D10 size-1
            served                    | HEAVY        | 48 | 7   | 2D6  | 0 | MOVE_OR_FIRE | heavy D12 D12 size-1 crew
            size 2                    | HEAVY        | 72 | 10  | 2D12 | 0 |              | heavy D12 D12 size-2
            size 3                    | HEAVY        | 72 | 10  | 25   | 0 |              | heavy D12 D12 size-3
            template                  | BASIC        | 0  | 4   | 1    | 0 | TEMPLATE     | small-arm 2 D8 close
            pistol, at most 3         | PISTOL       | 12 | 4   | 1    | 2 | CLOSE_COMBAT | small-arm 4 D8 close +3
            Strength 4 blade          | CLOSE_COMBAT | 0  | 4   | 1    | 0 |              | close-combat D8 +1
            Strength 6 blade          | CLOSE_COMBAT | 0  | 6   | 1    | 0 |              | close-combat D10 +2
            Strength 10 blade         | CLOSE_COMBAT | 0  | 10  | 1    | 0 |              | close-combat D12 +4
            no numbers                | HEAVY        | 24 | ''  | ''   | 0 |              | heavy blank
            """)
    void formulas(
            String why,
            Kind kind,
            int range,
            String strength,
            String damage,
            int sustained,
            @Nullable Tag tag,
            String expected) {
        Tag[] tags = Stream.ofNullable(tag).toArray(Tag[]::new);
        assertThat(describe(
                        Lists.carried(Kit.of(weapon("Gun", kind, line("", range, strength, damage, sustained, tags))))))
                .isEqualTo(expected);
    }

    @Test
    void aSlugThrowerWithABlastIsHeavy() {
        assertThat(of(weapon("Gun", Kind.SPECIAL, blast("1", line("", 24, "5", "D3", 0, Tag.SLUG)))))
                .isEqualTo("heavy D4 D10 size-1");
    }

    @Test
    void theWorkingShowsEachStep() {
        Mode mode = Lists.carried(Kit.of(weapon("Gun", Kind.SPECIAL, line("", 24, "5", "D3", 1))))
                .first();
        assertThat(mode.firepower().orElseThrow().working())
                .isEqualTo("1 sustained fire die + 1 + damage 3 (the most on D3) is 5, rounded down to D4");
        assertThat(mode.impact().orElseThrow().working()).isEqualTo("Strength 5 + 4 is 9, rounded up to D10");
    }

    @Test
    void tablesWinModeByMode() {
        assertThat(of(weapon("Riot Gun", Kind.BASIC, line("Shotgun", 18, "4", "1", 0))))
                .isEqualTo("small-arm 3 D8 close +3");
        assertThat(of(weapon("Combi", Kind.BASIC, line("Boltgun", 24, "9", "D6", 3), line("Zapper", 12, "5", "1", 0))))
                .isEqualTo("small-arm 2 D8 / small-arm 2 D10 close");
        assertThat(of(weapon("Plasma Gun", Kind.SPECIAL, line("Low", 24, "5", "1", 0), line("High", 24, "7", "1", 1))))
                .isEqualTo("small-arm 3 D12 RECHARGE");
        assertThat(describe(Lists.carried(loaded(listed("Heavy Bolter"), round("Hellfire Shell", "5", "D6")))))
                .isEqualTo("heavy D6 D10 size-1 / heavy 1 size-1 SPECIAL_AMMUNITION HELLFIRE crew");
    }

    @Test
    void blanksUnusedWeaponsAndOurOwnNumbersAreAllDeclared() {
        var ours = new sg40k.wh40k.Weapon(
                "Odd Gun", Kind.HEAVY, List.of(line("", 16, "8", "D6", 0)), true, Optional.empty());
        Force force = convert(unit(
                "Hero",
                figures(1, "", weapon("Mystery", Kind.BASIC), listed("Grenade Launcher"), ours)
                        .character()));
        assertThat(warnings(force)).singleElement().asString().contains("Mystery", "blanks");
        assertThat(force.notices()).anyMatch(notice -> notice.text().contains("Grenade Launcher is not used"));
        assertThat(force.units().get(0).notes()).singleElement().asString().contains("Odd Gun", "our extension");
    }

    @Test
    void fireControlOnFoot() {
        assertThat(Stream.of(figures(1, ""), figures(1, "", TARGETER), figures(1, "", TARGETER, RANGE_FINDER)))
                .extracting(gunner -> gunner.with(Kit.of(listed("Lascannon")))
                        .figure()
                        .weapons()
                        .get(0)
                        .fireControl()
                        .orElseThrow()
                        .value())
                .containsExactly(Die.D4, Die.D6, Die.D8);
        assertThat(figures(1, "", listed("Boltgun"), TARGETER)
                        .figure()
                        .weapons()
                        .get(0)
                        .fireControl())
                .isEmpty();
    }

    @Test
    void closeCombatShiftIsTheBestTwoWeaponsAndAttacks() {
        assertThat(shift("", listed("Boltgun"), listed("Bolt Pistol"))).isEqualTo(2);
        assertThat(shift("A3", listed("Power Sword"), listed("Bolt Pistol"))).isEqualTo(5);
        assertThat(shift("A2", listed("Knife"), listed("Power Fist"), listed("Bolt Pistol"), listed("Mandiblaster")))
                .isEqualTo(6);
        assertThat(shift("", listed("Bolt Pistol"), listed("Bolt Pistol"), listed("Bolt Pistol")))
                .isEqualTo(4);
        assertThat(shift("S8", listed("Sword"))).isEqualTo(3);
        assertThat(shift("S6 A4", weapon("Claws", Kind.CLOSE_COMBAT, line("", 0, "", "1", 0, Tag.WIELDER_STRENGTH))))
                .isEqualTo(4);
        assertThat(shift("WS0 A3", listed("Power Fist"))).isZero();
    }

    @Test
    void oneGrenadePurchaseGivesFirepowerAndTwoGiveBoth() {
        assertThat(bonusAndShift(armed(FRAG).converted())).containsExactly(0, 1, 2);
        assertThat(bonusAndShift(armed(KRAK).converted())).containsExactly(0, 1, 2);
        assertThat(bonusAndShift(armed(FRAG, KRAK).converted())).containsExactly(0, 1, 3);
        assertThat(bonusAndShift(armed(FRAG, FRAG).converted())).containsExactly(0, 1, 3);
        assertThat(shift("", FRAG, FRAG)).isEqualTo(1);
    }

    @Test
    void theListOrAHouseRuleMayTakeTheShiftInstead() {
        assertThat(bonusAndShift(
                        armed(FRAG).grenades(Choices.GrenadeUse.CLOSE_COMBAT).converted()))
                .containsExactly(0, 0, 3);
        assertThat(bonusAndShift(armed(FRAG).under("grenades: close-combat"))).containsExactly(0, 0, 3);
        assertThat(bonusAndShift(
                        armed(FRAG).grenades(Choices.GrenadeUse.FIREPOWER).under("grenades: close-combat")))
                .containsExactly(0, 1, 2);
    }

    @Test
    void aGrenadeListedUnderAWeaponStaysAGrenadeUnlessThatIsAllItShoots() {
        Kit.Load frag = Kit.Load.of(FRAG);
        assertThat(describe(Lists.carried(loaded(listed("Swooping Hawk Grenade Pack"), frag))))
                .isEqualTo("saw D6 D8 OVERFLIGHT / grenade D6");
        assertThat(describe(Lists.carried(loaded(listed("Grenade Launcher"), frag))))
                .isEqualTo("unused / unused");
        assertThat(describe(Lists.carried(loaded(weapon("Lobba", Kind.BASIC, line("", 24, "", "", 0)), frag))))
                .isEqualTo("small-arm 2 D6");
    }

    @Test
    void anUnlistedGrenadeGoesByFormulaAndItsOwnBlast() {
        assertThat(of(grenade("Stink Bomb", "5", 1))).isEqualTo("grenade D4 D10 close area-2");
    }

    @Test
    void artilleryIsLightSupportUpToStrength7() {
        assertThat(of(MORTAR)).isEqualTo("artillery D4 D8 size-1 area-2 crew");
        assertThat(Stream.of("7", "8"))
                .extracting(strength -> unit(
                                "Gun",
                                figures(2, "", weapon("Gun", Kind.HEAVY, line("", 60, strength, "1", 0, Tag.INDIRECT))))
                        .offTable()
                        .converted()
                        .offTable()
                        .orElseThrow()
                        .value())
                .containsExactly(Support.LIGHT, Support.MEDIUM);
        Force force = convert(character("Captain", 9), squad("Rifles").offTable());
        assertThat(force.units().get(1).offTable()).isEmpty();
        assertThat(warnings(force)).singleElement().asString().contains("only artillery");
    }

    @ParameterizedTest
    @CsvSource({"9, 2D6, 2", "8, D10, 2", "8, D8, 1", "7, 2D6, 1"})
    void theAntiTankRuleRaisesTheSizeOfStrongWeapons(String strength, String damage, int size) {
        Unit unit = unit("Gun", figures(1, "", weapon("Lascannon", Kind.HEAVY, line("", 60, strength, damage, 0))))
                .under("anti-tank: strength");
        assertThat(unit.weapons().get(0).first().size().orElseThrow().value()).isEqualTo(size);
    }

    @Test
    void anArmyWhoseHeavyWeaponsComeWithTargetersHasThemOnNothingElse() {
        Figure marine = figures(1, "", weapon("Lascannon", Kind.HEAVY), weapon("Meltagun", Kind.SPECIAL))
                .rules(Rule.HEAVY_TARGETERS)
                .figure();
        assertThat(marine.weapons())
                .map(weapon -> weapon.fireControl().orElseThrow().value())
                .containsExactly(Die.D6, Die.D4);
        assertThat(marine.wargear()).containsExactly("Targeter");
    }

    @Test
    void aGunIsFoughtWithIfItThrowsFlameOrIsMadeForIt() {
        assertThat(of(weapon("Torch", Kind.SPECIAL, line("", 0, "4", "D3", 0, Tag.TEMPLATE, Tag.FLAME))))
                .isEqualTo("heavy D4 D8 close size-1 FLAME +2");
        assertThat(of(weapon("Lobber", Kind.HEAVY, line("", 48, "4", "D3", 0, Tag.INDIRECT, Tag.FLAME))))
                .doesNotContain("+");
        assertThat(of(weapon("Spear", Kind.BASIC, line("", 24, "8", "1", 0, Tag.CLOSE_COMBAT))))
                .isEqualTo("small-arm 2 D12 +3");
        assertThat(of(weapon("Brand", Kind.CLOSE_COMBAT, line("", 0, "5", "1", 0, Tag.FLAME))))
                .isEqualTo("close-combat D10 FLAME +1");
    }

    @Test
    void aListedWeaponThatCameAsEquipmentIsStillAWeapon() {
        Figure figure = figures(
                        1,
                        "",
                        new Equipment("Chainsword", Equipment.Use.OTHER),
                        new Equipment("Hat", Equipment.Use.OTHER))
                .figure();
        assertThat(figure.closeCombatShift().value()).isEqualTo(2);
        assertThat(figure.wargear()).containsExactly("Hat");
    }

    @Test
    void aListedWeaponKeepsALineThatTheTableListsApart() {
        assertThat(of(weapon(
                        "Shuriken Cannon",
                        Kind.HEAVY,
                        line("Shuriken Cannon", 40, "5", "D4", 2),
                        line("Shrieker Ammo", 40, "5", "1", 0))))
                .isEqualTo("heavy D6 D10 size-1 / heavy 1 D10 size-1 SPECIAL_AMMUNITION SHRIEKER crew");
    }

    @Test
    void theLinesOfAListedWeaponAreMatchedByStrength() {
        var plasma = weapon(
                "Heavy Plasma Gun",
                Kind.HEAVY,
                line("Maximum", 72, "10", "D10", 0),
                line("Sustained", 40, "7", "D4", 0));
        assertThat(Lists.carried(Kit.of(plasma)).modes())
                .map(mode -> mode.name() + " " + mode.strength().orElseThrow())
                .containsExactly("Low 7", "High 10");
        var axe = weapon(
                "Power Axe", Kind.CLOSE_COMBAT, line("Two hands", 0, "7", "1", 0), line("One hand", 0, "4", "1", 0));
        assertThat(of(axe)).isEqualTo("close-combat D12 +2");
    }

    @ParameterizedTest
    @CsvSource({
        "BASIC, 24, '', 1, Strength",
        "BASIC, 24, 4, '', damage",
        "BASIC, 24, '', '', Strength or damage",
        "GRENADE, 0, '', 1, Strength",
        "CLOSE_COMBAT, 0, '', 1, Strength"
    })
    void aMissingNumberIsNamedAndLeftBlank(Kind kind, int range, String strength, String damage, String missing) {
        Force force = carrying(weapon("Thing", kind, line("", range, strength, damage, 0)));
        assertThat(warnings(force)).singleElement().asString().startsWith("Hero: Thing has no " + missing + ", so");
        assertThat(force.units().get(0).weapons().get(0).first().blank()).isTrue();
    }

    @Test
    void aGunWithNoRangeIsTakenToReachWithANotice() {
        assertThat(carrying(weapon("Gun", Kind.BASIC, line("", 0, "4", "1", 0))).notices())
                .map(Notice::text)
                .containsExactly("Hero: Gun has no range, so it is taken to reach beyond 16\".");
        assertThat(carrying(weapon("Gun", Kind.HEAVY, line("", 0, "4", "1", 0, Tag.INDIRECT)))
                        .notices())
                .isEmpty();
    }

    @Test
    void aGrenadeWithOurOwnNumbersSaysSo() {
        var ours = new sg40k.wh40k.Weapon(
                "Odd Bomb", Kind.GRENADE, List.of(line("", 0, "5", "1", 0)), true, Optional.empty());
        assertThat(carrying(ours).units().get(0).notes())
                .singleElement()
                .asString()
                .contains("Odd Bomb", "our extension");
        assertThat(carrying(grenade("Stink Bomb", "5", 1)).units().get(0).notes())
                .isEmpty();
    }

    @Test
    void theGrenadeBonusGoesToTheRifleWithAnImpactAndTheMostFirepower() {
        Unit unit = figures(1, "", listed("Autogun"), listed("Boltgun"), listed("Ripper Gun"), FRAG)
                .unit();
        assertThat(unit.weapons())
                .map(weapon -> weapon.first().firepowerBonus())
                .containsExactly(0, 1, 0, 0);
        assertThat(figures(1, "", listed("Needle Rifle"), listed("Bow"), FRAG)
                        .unit()
                        .weapons())
                .map(weapon -> weapon.first().firepowerBonus())
                .containsExactly(1, 0, 0);
    }

    @Test
    void ammunitionHasItsOwnRangeOrElseItsLaunchers() {
        Kit.Load far = Kit.Load.of(weapon("Slug", Kind.AMMUNITION, line("", 24, "4", "1", 0)));
        Kit gun = loaded(weapon("Lobba", Kind.BASIC, line("", 12, "", "", 0)), round("Shot", "4", "1"), far);
        assertThat(describe(Lists.carried(gun))).isEqualTo("small-arm 2 D8 close / small-arm 2 D8");
    }

    @Test
    void aBlastOfNothingIsNoBlast() {
        assertThat(of(weapon("Gun", Kind.SPECIAL, blast("0", line("", 24, "5", "D3", 0, Tag.SLUG)))))
                .isEqualTo("saw D4 D10");
    }

    private static Force carrying(Wargear weapon) {
        return convert(unit("Hero", figures(1, "", weapon).character()));
    }

    private static String of(Wargear weapon) {
        return describe(Lists.carried(Kit.of(weapon)));
    }

    private static int shift(String profile, Wargear... kit) {
        return figures(1, profile, kit).figure().closeCombatShift().value();
    }

    private static Lists.Entry armed(Wargear... grenades) {
        Lists.Figures marines = figures(5, "", listed("Bolt Pistol"), listed("Boltgun"));
        Arrays.stream(grenades).map(Kit::of).forEach(marines::with);
        return unit("Squad", marines);
    }

    /** The pistol's bonus, the boltgun's bonus and the figure's shift. */
    private static List<Integer> bonusAndShift(Unit unit) {
        return List.of(
                unit.weapons().get(0).first().firepowerBonus(),
                unit.weapons().get(1).first().firepowerBonus(),
                unit.figures().get(0).closeCombatShift().value());
    }
}
