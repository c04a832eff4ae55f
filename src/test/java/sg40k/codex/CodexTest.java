package sg40k.codex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.codex.Definition.Kind;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.definitions.Definitions;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Rule;

class CodexTest {
    private static final Faction ANY = Faction.UNKNOWN;
    private final Codex codex = BuiltIn.codex();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            MULTIMELTAS        | Multi-Melta
            las cannons        | Lascannon
            HB's               | Heavy Bolter
            hvy. plasma        | Heavy Plasma Gun
            Harlequins Kisses  | Harlequin's Kiss
            ’Eavy armor        | 'Eavy Armour
            knives             | Knife
            power axes         | Power Axe
            Krak Stikkbomb     | Krak Grenade
            S. Catapult        | Shuriken Catapult
            """)
    void findsWargearHoweverItIsTyped(String typed, String name) {
        assertThat(codex.wargear(typed, ANY).orElseThrow().name()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            termies        | Blood Angels | Terminator Squad
            termies        | Chaos        | Chaos Terminators
            tac sqd        | Dark Angels  | Tactical Squad
            dread          | Orks         | Ork Dreadnought
            dread          | Space Wolves | Dreadnought
            scouts         | Space Wolves | Wolf Scouts
            grots          | Orks         | Gretchin Mob
            Khârn          | Chaos        | Kharn the Betrayer
            Sentinel squadron | Guard     | Sentinel
            Captain        | Guard        | Captain
            Captain        | Ultramarines | Space Marine Captain
            """)
    void prefersTheFactionsOwnUnit(String typed, String faction, String name) {
        assertThat(codex.unit(typed, codex.factionOrRefuse(faction))
                        .orElseThrow()
                        .name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tactical Squad | sarge       | Space Marine Sergeant
            Tactical Squad | Vet. Sgt    | Veteran Sergeant
            Tactical Squad | marines     | Space Marine
            Scout Squad    | scouts      | Scout
            Scout Squad    | sgt         | Scout Sergeant
            Goffs          | sergeant    | Nob
            Goffs          | boyz        | Goff Boy
            Command HQ     | troopers    | Guardsman
            Librarian      | Epistolary  | Epistolary
            """)
    void findsAMemberByPartOfItsName(String unit, String typed, String member) {
        assertThat(codex.member(codex.unit(unit, ANY).orElseThrow(), typed)
                        .orElseThrow()
                        .name())
                .isEqualTo(member);
    }

    @Test
    void anAllyKeepsItsFactionButALootedVehicleIsOrk() {
        assertThat(codex.unit("Ratlings", codex.factionOrRefuse("Ultramarines"))
                        .orElseThrow()
                        .faction()
                        .name())
                .isEqualTo("Imperial Guard");
        UnitEntry looted =
                codex.unit("Leman Russ", codex.factionOrRefuse("Orks")).orElseThrow();
        assertThat(looted.faction().name()).isEqualTo("Orks");
        assertThat(looted.ordinary().vehicle().orElseThrow().crew())
                .extracting(Group::name)
                .containsExactly("Ork");
    }

    @Test
    void oneNameMayMeanSeveralItems() {
        assertThat(codex.kit("Power Fist With Built-in Storm Bolter", ANY))
                .extracting(kit -> kit.item().name())
                .containsExactly("Power Fist", "Storm Bolter");
        Kit bolters = codex.kit("TL bolters", ANY).get(0);
        assertThat(bolters.count()).isEqualTo(2);
        assertThat(bolters.twinLinked()).isTrue();
    }

    @Test
    void knowsWhoseANameIs() {
        assertThat(codex.factionsKnowing("Genestealers"))
                .extracting(Faction::name)
                .containsExactly("Tyranids", "Genestealer Cults");
        assertThat(codex.factionsKnowing("Lascannon")).isEmpty();
        assertThat(codex.isLater("intercessor")).isTrue();
        assertThat(codex.isLater("Necron Warriors")).isFalse();
    }

    @Test
    void offersTheNearestNames() {
        assertThat(codex.nearest(Codex.UNITS, "Preadtor", 2, ANY).get(0))
                .isEqualTo(new Near("Predator", "Predator", Kind.VEHICLE, 1));
        assertThat(codex.suggestions(Set.of(Kind.WARGEAR), "missle launcher", ANY))
                .startsWith("Missile Launcher");
        assertThat(codex.suggestions(Set.of(Kind.WARGEAR), "gigantic shuriken thrower", ANY))
                .allMatch(name -> name.contains("Shuriken"))
                .hasSize(3);
        assertThat(codex.suggestions(Codex.UNITS, "qqq zzz", ANY)).isEmpty();
    }

    @Test
    void aLaterLayerTakesOverOtherNamesAndStandardKit() {
        Codex own =
                layer(layer(codex, "Weapon Boltgun: range 24, S5, damage 1"), "Weapon Boltgun: range 30, S6, damage 1");
        assertThat(own.weapon("bolters", ANY).orElseThrow().modes().get(0).range())
                .hasValue(30);
        assertThat(own.figure("Space Marine", ANY).orElseThrow().kit())
                .contains(own.kit("Boltgun", ANY).get(0));
        assertThat(codex.weapon("bolters", ANY).orElseThrow().modes().get(0).range())
                .hasValue(24);
    }

    @Test
    void aRedefinedProfileStartsWithNothingButKeepsItsUnitsKit() {
        Codex own = layer(codex, "Profile Space Marine: M4 WS5 BS4 S4 T4 W1 I4 A1 Ld8");
        assertThat(own.figure("Space Marine", ANY).orElseThrow().kit()).isEmpty();
        Group inSquad = own.unit("Tactical Squad", ANY)
                .orElseThrow()
                .ordinary()
                .figure()
                .orElseThrow();
        assertThat(inSquad.profile().weaponSkill()).isEqualTo(5);
        assertThat(inSquad.rules()).containsExactlyInAnyOrder(Rule.SHAKEN_RULE, Rule.HEAVY_TARGETERS);
        assertThat(inSquad.kit()).hasSize(4);
    }

    private static Codex layer(Codex below, String text) {
        return Definitions.layer(below, Definitions.file("own.txt", text), notice -> {});
    }
}
