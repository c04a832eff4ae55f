package sg40k.lists.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sg40k.codex.Codex;
import sg40k.explain.Place;
import sg40k.wh40k.Amount;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Profile;
import sg40k.wh40k.VehicleProfile;
import sg40k.wh40k.Wargear;
import sg40k.wh40k.Weapon;

class DefinitionWriterTest {
    @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void aProfileReadsBackEqual(@ForAll("profiles") Profile profile) {
        assertThat(read(DefinitionWriter.line(profile)).profile(profile.name(), Faction.UNKNOWN))
                .contains(profile);
    }

    @Property(seed = "2", tries = 600, edgeCases = EdgeCasesMode.NONE)
    void wargearReadsBackEqual(@ForAll("wargear") Wargear item) {
        assertThat(read(DefinitionWriter.line(item)).wargear(item.name(), Faction.UNKNOWN))
                .contains(item);
    }

    @Property(seed = "3", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void aVehicleReadsBackEqual(@ForAll("vehicles") VehicleProfile vehicle) {
        assertThat(read(DefinitionWriter.line(vehicle))
                        .vehicle(vehicle.name(), Faction.UNKNOWN)
                        .orElseThrow()
                        .profile())
                .isEqualTo(vehicle);
    }

    private static Codex read(String line) {
        assertThat(line).doesNotContain("\n");
        assertThat(Definitions.isDefinition(line)).as(line).isTrue();
        return Definitions.layer(Codex.EMPTY, List.of(Definitions.line(line, Place.at("list.txt", 1))), notice -> {});
    }

    @Provide
    Arbitrary<Profile> profiles() {
        return Combinators.combine(
                        names(),
                        upTo(10).list().ofSize(9),
                        flags(),
                        names().list().ofMaxSize(2))
                .as((name, s, armoured, notes) -> new Profile(
                        name,
                        s.get(0),
                        s.get(1),
                        s.get(2),
                        s.get(3),
                        armoured ? 0 : s.get(4),
                        s.get(5),
                        s.get(6),
                        s.get(7),
                        s.get(8),
                        armoured,
                        notes));
    }

    @Provide
    Arbitrary<Wargear> wargear() {
        Arbitrary<Weapon.Mode> modes = Combinators.combine(
                        names(),
                        upTo(150)
                                .optional()
                                .map(range -> range.map(OptionalInt::of).orElse(OptionalInt.empty())),
                        amounts(),
                        amounts(),
                        upTo(3),
                        decimals(),
                        Arbitraries.of(Weapon.Tag.class).set().ofMaxSize(4))
                .as(Weapon.Mode::new);
        return Arbitraries.oneOf(List.of(
                Combinators.combine(
                                names(),
                                Arbitraries.of(Weapon.Kind.class),
                                modes.list().ofMaxSize(3),
                                flags(),
                                decimals())
                        .<Wargear>as(Weapon::new),
                Combinators.combine(names(), Arbitraries.of(Armour.Kind.class), upTo(12), upTo(3))
                        .<Wargear>as(Armour::new),
                Combinators.combine(names(), Arbitraries.of(Equipment.Use.class))
                        .<Wargear>as(Equipment::new)));
    }

    @Provide
    Arbitrary<VehicleProfile> vehicles() {
        return Combinators.combine(
                        names(),
                        Arbitraries.of(VehicleProfile.Type.class),
                        upTo(12),
                        upTo(30).list().ofMaxSize(4),
                        upTo(20),
                        flags(),
                        profiles().optional())
                .as(VehicleProfile::new);
    }

    private static Arbitrary<String> names() {
        return Arbitraries.strings()
                .withChars("abS5 \"“”'\\,;:|+#()-é\n\t\u00a0☠")
                .ofMinLength(1)
                .ofMaxLength(8)
                .filter(name -> !name.isBlank());
    }

    private static Arbitrary<Optional<Amount>> amounts() {
        return Arbitraries.of("", "0", "4", "D3", "2D6", "D10+5").map(Amount::parse);
    }

    private static Arbitrary<Optional<BigDecimal>> decimals() {
        return Arbitraries.of("2", "1.5", "3.0").map(BigDecimal::new).optional();
    }

    private static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(0, most);
    }

    private static Arbitrary<Boolean> flags() {
        return Arbitraries.of(true, false);
    }
}
