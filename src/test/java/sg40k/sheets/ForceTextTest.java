package sg40k.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.sheets.SheetOptions.STANDARD;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.heavy;
import static sg40k.testing.Forces.smallArm;
import static sg40k.testing.Forces.unit;

import java.util.List;
import org.junit.jupiter.api.Test;
import sg40k.explain.LineReading;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.Unit;
import sg40k.testing.Forces;

class ForceTextTest {
    private static String card(Forces.UnitBuilder unit, HouseRule... rules) {
        return ForceSheets.text(Forces.force("Test", unit).houseRules(rules).build(), STANDARD.onlyUnit("u1"))
                .replaceAll(" +", " ");
    }

    @Test
    void doesTheSums() {
        assertThat(card(Samples.rifles("Rifles")))
                .contains("Quality D8 (Regular) Leadership 2 Move 6\"/D6 Sensors D4 Initiative 5+ on D8")
                .contains("1 Sergeant (leader) D12 1 +4 D12 foe -2")
                .contains("7 Trooper D12 1 +1 D10")
                .contains("Sergeant, Trooper: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7")
                .contains("Rifle small arm 2+1 D8")
                .contains("1: D4 2: D6 3: D10 4-7: D12")
                .contains("Small arms 8\" 16\" 24\" 32\" 40\"")
                .contains("close only 8\"");
    }

    @Test
    void halfAPointOfFirepowerTakesManyFigures() {
        assertThat(card(unit("Archers", D6, 3).with(figures(40, D6).with(smallArm("Bow", 0.5, D6)))))
                .contains("1-8: D4 9-12: D6 13-16: D8 17-20: D10 21-40: D12");
    }

    @Test
    void aSnipersBandsAreDoubled() {
        assertThat(card(unit("Marksman", D10, 1).kind(Unit.Kind.SNIPER).with(figures(1, D6))))
                .contains("Sniping 20\" 40\" 60\" 80\" 100\"");
    }

    @Test
    void weaponsOfOneNameAndDifferentValuesSayWhoseTheyAre() {
        String card = card(unit("Guns", D8, 2)
                .with(
                        figures(1, D6).named("Ace").with(heavy("Gun", D8, D8).fireControl(D6)),
                        figures(2, D6).named("Novice").with(heavy("Gun", D8, D8))));

        assertThat(card)
                .contains("Gun (Ace) heavy D8 D8 fire control D6")
                .contains("Gun (Novice) heavy D8 D8 fire control D4");
    }

    @Test
    void aHouseRuleIsOnTheCardsThatItChanges() {
        assertThat(card(unit("Ogre", D6, 3).with(figures(1, D8).wounds(3)), HouseRule.HEAVY_KILLS))
                .contains("heavy-kills");
        assertThat(card(Samples.rifles("Rifles"), HouseRule.HEAVY_KILLS)).doesNotContain("heavy-kills");
        assertThat(card(Samples.rifles("Rifles").traits(Trait.POWER_ARMOUR), HouseRule.ORDINARY_POWER_ARMOUR))
                .doesNotContain("Doubles");
    }

    @Test
    void showsTheWorkingOnlyWhenAsked() {
        List<LineReading> readings = List.of(new LineReading(7, "TROOPS", "skipped as a heading"));

        assertThat(ForceSheets.text(Samples.company(), STANDARD.explained(readings)))
                .contains(
                        "Armour D12, Wounds 1: as given", "Cost 200 pts: 50 times", "7  TROOPS  skipped as a heading");
        assertThat(ForceSheets.text(Samples.company(), STANDARD)).doesNotContain("as given");
    }

    @Test
    void longNamesWrapAndLoseNothing() {
        String text = ForceSheets.text(Samples.awkward(), STANDARD.explained(List.of()));

        assertThat(text.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(100));
        assertThat(text).contains(Samples.MARKUP, Samples.SCRIPTS, "number 12");
        assertThat(text.replaceAll("\\s", "")).contains("Note:" + Samples.LONG + Samples.LONG);
    }

    @Test
    void theChainOfCommandCanStandAlone() {
        assertThat(ForceSheets.text(Samples.company(), STANDARD.onlyCommand()))
                .contains("Company commander  Captain, attached to First Rifles", "Rule breach: 1st Platoon")
                .doesNotContain("mine", "Flamer", "pts");
    }

    @Test
    void aSmallArmThatOneFigureHasNeedsNoTable() {
        assertThat(card(unit("Hero", D6, 3).with(figures(1, D6).with(smallArm("Ripper", 5, D6)))))
                .contains("Ripper small arm 5 D6 rolls D6")
                .doesNotContain("figures firing");
    }
}
