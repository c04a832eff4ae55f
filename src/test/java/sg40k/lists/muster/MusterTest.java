package sg40k.lists.muster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sg40k.codex.Codex;
import sg40k.codex.VehicleEntry;
import sg40k.explain.Notice;
import sg40k.lists.RollCall;
import sg40k.lists.definitions.BuiltIn;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.ListUnit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.VehicleProfile;

class MusterTest {
    private static final Codex CODEX = BuiltIn.codex();
    private static final Faction MARINES = CODEX.faction("Ultramarines").orElseThrow();
    private static final Profile HUMAN = new Profile("Human", 4, 3, 3, 3, 3, 1, 3, 1, 7, false, List.of());

    private final Muster muster = new Muster(CODEX);

    @Test
    void eachBigGunGoesToADifferentTrooperInPlaceOfTheBasicWeapon() {
        assertThat(dealt(squad(4, "Lasgun").give(once("Flamer")).give(once("Lascannon"))))
                .containsExactly(
                        "1 Sergeant*: Lasgun", "2 Trooper: Lasgun", "1 Trooper: Flamer", "1 Trooper: Lascannon");
        assertThat(muster.notices())
                .extracting(Notice::text)
                .containsExactly(
                        "Squad: the squad's kit is given out as Flamer to 1 Trooper in place of the Lasgun; Lascannon to 1 Trooper in place of the Lasgun");
    }

    @Test
    void theLeaderTakesABigGunOnlyWhenNobodyElseIsFree() {
        assertThat(dealt(squad(1, "Lasgun").give(once("Flamer")).give(once("Meltagun"))))
                .containsExactly("1 Sergeant*: Meltagun", "1 Trooper: Flamer");
    }

    @Test
    void armourGrenadesAndTheOnlyBasicWeaponGoToEveryone() {
        assertThat(dealt(squad(2, "Lasgun")
                        .give(once("Mesh Armour"))
                        .give(once("Krak Grenade"))
                        .give(once("Boltgun"))
                        .give(once("Flamer"))))
                .containsExactly(
                        "1 Sergeant*: Mesh Armour, Krak Grenade, Boltgun",
                        "1 Trooper: Mesh Armour, Krak Grenade, Boltgun",
                        "1 Trooper: Mesh Armour, Krak Grenade, Flamer");
    }

    @Test
    void countedBasicWeaponsAreNeverReduced() {
        muster.add(squad(4).give(Item.counted(kit("Boltgun"), 5)).give(once("Flamer")));
        assertThat(RollCall.count(muster.units().get(0), "Boltgun")).isEqualTo(5);
    }

    @Test
    void anUnusedWeaponReplacesNothing() {
        assertThat(dealt(squad(2, "Lasgun").give(once("Grenade Launcher"))))
                .contains("1 Trooper: Lasgun, Grenade Launcher");
    }

    @Test
    void aSingleHandWeaponIsTheLeadersUnlessTheLeaderHasOne() {
        assertThat(dealt(squad(3).give(once("Power Fist")).give(once("Chainsword"))))
                .containsExactly("1 Sergeant*: Chainsword", "2 Trooper", "1 Trooper: Power Fist");
    }

    @Test
    void namingStandardKitRestatesItButARosterBuysASecond() {
        Part trooper = Part.of(1, figure("Trooper", "Bolt Pistol")).given(List.of(Item.each(kit("Bolt Pistol"))));
        assertThat(dealt(new Draft("Typed", MARINES).add(trooper))).containsExactly("1 Trooper: Bolt Pistol");
        assertThat(dealt(new Draft("Roster", MARINES).itemised().add(trooper)))
                .containsExactly("1 Trooper: 2 Bolt Pistol");
    }

    @Test
    void removedKitIsGone() {
        assertThat(dealt(squad(2, "Lasgun", "Frag Grenade").remove("Frag Grenade")))
                .containsExactly("1 Sergeant*: Lasgun", "2 Trooper: Lasgun");
    }

    @Test
    void aLauncherHasTheMissilesNamedOrElseFragAndKrak() {
        assertThat(dealt(squad(1).give(once("Missile Launcher"))))
                .contains("1 Trooper: Missile Launcher (Frag Missile, Krak Missile)");
        assertThat(dealt(squad(1).give(once("Plasma Missile")).give(once("Missile Launcher"))))
                .contains("1 Trooper: Missile Launcher (Plasma Missile)");
    }

    @Test
    void missilesWithNoLauncherAreAWarning() {
        muster.add(squad(1).give(once("Plasma Missile")));
        assertThat(muster.notices())
                .filteredOn(Notice::isWarning)
                .extracting(Notice::text)
                .containsExactly("Squad: nobody has a weapon that fires the Plasma Missile");
    }

    @Test
    void aPlainSponsonWeaponIsAPairAndATurretGunReplacesTheStandardOne() {
        Kit twin = new Kit(kit("Lascannon").item(), 2, true, Optional.empty(), List.of(), List.of());
        muster.add(new Draft("Predator", MARINES)
                .add(vehicle("Predator"))
                .give(once("Heavy Bolter"))
                .give(Item.unstated(twin)));
        ListUnit tank = muster.units().get(0);
        assertThat(Stream.of("Heavy Bolter", "Lascannon", "Autocannon").map(name -> RollCall.count(tank, name)))
                .containsExactly(2, 2, 0);
    }

    @Test
    void aVehicleWithNoCrewHasTheFactionsLineTrooper() {
        VehicleProfile truck =
                new VehicleProfile("Truck", VehicleProfile.Type.WHEELED, 6, List.of(12), 0, true, Optional.empty());
        muster.add(
                new Draft("Truck", MARINES).add(Part.of(1, new VehicleEntry(truck, List.of(), List.of(), List.of()))));
        assertThat(muster.units().get(0).vehicles().get(0).crew())
                .extracting(Group::name)
                .containsExactly("Space Marine");
    }

    @Test
    void thoseWhoRideAndTheTransportAreUnitsOfTheirOwn() {
        // The bikes' 40, and two of five shares of the other 100.
        muster.add(squad(4).points(Optional.of(BigDecimal.valueOf(140)))
                .ride(vehicle("Space Marine Bike").times(2), BigDecimal.valueOf(40))
                .add(vehicle("Rhino")));
        assertThat(muster.units())
                .extracting(
                        ListUnit::name,
                        RollCall::size,
                        unit -> unit.points().orElseThrow().intValue())
                .containsExactly(tuple("Squad", 3, 60), tuple("Squad", 2, 80), tuple("Rhino", 1, 0));
    }

    @Test
    void aPsykerWhoIsNotTheEntryIsAUnitOfItsOwn() {
        Group psyker = new Group("Seer", 1, HUMAN, false, true, 2, Optional.empty(), Set.of(), List.of());
        muster.add(squad(4).add(Part.of(1, psyker)));
        muster.add(new Draft("Seer's Court", MARINES).add(Part.of(1, psyker)).add(Part.of(2, figure("Trooper"))));
        assertThat(muster.units())
                .extracting(ListUnit::name, RollCall::size)
                .containsExactly(tuple("Squad", 5), tuple("Seer", 1), tuple("Seer's Court", 3));
    }

    @Property(seed = "40002", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void figuresAndCountedWeaponsAreConserved(
            @ForAll @IntRange(min = 1, max = 20) int troopers,
            @ForAll @IntRange(max = 25) int flamers,
            @ForAll @IntRange(max = 25) int boltguns,
            @ForAll @IntRange(max = 25) int swords) {
        Muster own = new Muster(CODEX);
        own.add(squad(troopers, "Lasgun")
                .give(Item.counted(kit("Flamer"), flamers))
                .give(Item.counted(kit("Boltgun"), boltguns))
                .give(Item.counted(kit("Sword"), swords)));
        ListUnit unit = own.units().get(0);
        assertThat(RollCall.size(unit)).isEqualTo(troopers + 1);
        assertThat(Stream.of("Flamer", "Boltgun", "Sword").map(name -> RollCall.count(unit, name)))
                .containsExactly(flamers, boltguns, swords);
    }

    private List<String> dealt(Draft draft) {
        int position = muster.add(draft);
        return RollCall.of(muster.units().get(position));
    }

    private static Draft squad(int troopers, String... standard) {
        return new Draft("Squad", MARINES)
                .add(Part.of(troopers, figure("Trooper", standard)))
                .add(Part.of(1, figure("Sergeant", standard).leading(true)));
    }

    private static Group figure(String name, String... standard) {
        return new Group(
                name,
                1,
                HUMAN,
                false,
                false,
                0,
                Optional.empty(),
                Set.of(),
                Arrays.stream(standard).map(MusterTest::kit).toList());
    }

    private static Part vehicle(String name) {
        return Part.of(1, CODEX.vehicle(name, MARINES).orElseThrow());
    }

    private static Item once(String name) {
        return Item.unstated(kit(name));
    }

    private static Kit kit(String name) {
        return Kit.of(CODEX.wargear(name, MARINES).orElseThrow());
    }
}
