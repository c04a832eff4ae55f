package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.convert.Lists.LAUNCHER;
import static sg40k.convert.Lists.character;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.figures;
import static sg40k.convert.Lists.line;
import static sg40k.convert.Lists.listed;
import static sg40k.convert.Lists.unit;
import static sg40k.convert.Lists.weapon;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import sg40k.stargrunt.Command;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Firepower;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Unit;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon.Kind;

class ConversionPropertiesTest {
    private static final List<String> STATISTICS = List.of("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld");

    @Property(seed = "40000", tries = 300)
    void aBetterProfileNeverConvertsWorse(
            @ForAll @Size(9) List<@IntRange(min = 1, max = 9) Integer> statistics,
            @ForAll @IntRange(max = 8) int improved) {
        List<Integer> better = new ArrayList<>(statistics);
        better.set(improved, statistics.get(improved) + 1);
        assertNoWorse(worth(better), worth(statistics));
    }

    @Property(seed = "40000", tries = 200)
    void aStrongerHeavyWeaponNeverConvertsWorse(
            @ForAll @IntRange(min = 1, max = 10) int strength,
            @ForAll @IntRange(min = 1, max = 30) int damage,
            @ForAll @IntRange(max = 3) int sustained) {
        assertNoWorse(worth(strength + 1, damage, sustained), worth(strength, damage, sustained));
        assertNoWorse(worth(strength, damage + 1, sustained), worth(strength, damage, sustained));
        assertNoWorse(worth(strength, damage, sustained + 1), worth(strength, damage, sustained));
    }

    @Property(seed = "40000", tries = 100)
    void figuresAreConservedAndEveryUnitHasOnePlace(
            @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 6) Integer> sizes) {
        Force force = convert(sizes.stream()
                .map(size -> size == 1
                        ? character("Hero", 9)
                        : unit("Squad", figures(size - 1, ""), figures(1, "", LAUNCHER)))
                .toArray(Lists.Entry[]::new));
        assertThat(force.units()).extracting(Unit::strength).isEqualTo(sizes);
        assertThat(force.units()).extracting(Unit::label).doesNotHaveDuplicates();
        Command command = force.command();
        List<String> places = new ArrayList<>(command.companyLevel());
        command.platoons().forEach(platoon -> places.addAll(platoon.units()));
        Stream.concat(
                        command.commander().stream(),
                        command.platoons().stream().flatMap(platoon -> platoon.leader().stream()))
                .distinct()
                .forEach(places::add);
        assertThat(places)
                .containsExactlyInAnyOrderElementsOf(
                        force.units().stream().map(Unit::id).toList());
    }

    private static void assertNoWorse(List<Integer> better, List<Integer> worse) {
        IntStream.range(0, better.size())
                .forEach(at -> assertThat(better.get(at)).as("value %d", at).isGreaterThanOrEqualTo(worse.get(at)));
    }

    private static List<Integer> worth(List<Integer> statistics) {
        String profile = IntStream.range(0, 9)
                .mapToObj(at -> STATISTICS.get(at) + statistics.get(at))
                .collect(Collectors.joining(" "));
        Unit unit = figures(1, profile, listed("Sword")).unit();
        Figure figure = unit.figures().get(0);
        return List.of(
                unit.quality().value().sides(),
                -unit.leadership().value(),
                unit.move().value().inches(),
                figure.armour().value().sides(),
                figure.wounds().value(),
                figure.closeCombatShift().value());
    }

    private static List<Integer> worth(int strength, int damage, int sustained) {
        Mode mode = Lists.carried(
                        Kit.of(weapon("Gun", Kind.HEAVY, line("", 24, "" + strength, "" + damage, sustained))))
                .first();
        return List.of(
                ((Firepower.Rolled) mode.firepower().orElseThrow().value())
                        .die()
                        .sides(),
                mode.impact().orElseThrow().value().sides(),
                mode.size().orElseThrow().value());
    }
}
