package sg40k.lists.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.app.CodexBrowser;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Definition.Kind;
import sg40k.explain.Refusal;
import sg40k.explain.Resources;
import sg40k.stargrunt.Mode;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Rule;

class BuiltInTest {
    private final Codex codex = BuiltIn.codex();

    @Test
    void everyLineReadsAndEveryNameInItResolves() {
        List<String> faults = new ArrayList<>();
        for (Definition definition : codex.definitions()) {
            for (Faction faction : owners(definition)) {
                try {
                    codex.entry(definition, faction);
                } catch (Refusal fault) {
                    faults.add(fault.words());
                }
            }
        }
        assertThat(faults.stream().distinct()).isEmpty();
    }

    @Test
    void everyEntryConvertsWithNoWeaponLeftBlank() {
        List<String> blank = new ArrayList<>();
        for (Definition definition : codex.definitions()) {
            CodexBrowser browser = new CodexBrowser(codex, owners(definition).get(0), List.of());
            browser.lookUp(definition.name()).stream()
                    .flatMap(page -> page.force().units().stream())
                    .flatMap(unit -> Stream.concat(
                            unit.figures().stream().flatMap(figure -> figure.weapons().stream()),
                            unit.vehicles().stream().flatMap(vehicle -> vehicle.weapons().stream())))
                    .filter(weapon -> weapon.modes().stream().anyMatch(Mode::blank))
                    .forEach(weapon -> blank.add(weapon.name()));
        }
        assertThat(blank).isEmpty();
    }

    @Test
    void noNameMeansTwoThingsInOneArmy() {
        Set<String> clashes = new TreeSet<>();
        for (Definition definition : codex.definitions()) {
            Set<Kind> kinds = Set.of(definition.kind());
            for (Faction faction : owners(definition)) {
                Stream.concat(Stream.of(definition.name()), definition.otherNames().stream())
                        .forEach(name -> codex.find(kinds, name, faction).stream()
                                .limit(1)
                                .filter(found -> !found.equals(definition)
                                        && found.factions().equals(definition.factions()))
                                .forEach(
                                        found -> clashes.add(name + ": " + definition.name() + " or " + found.name())));
            }
        }
        // Players write "AC" for both, so the reader names both readings.
        assertThat(clashes)
                .containsExactly("A. Cannon: Assault Cannon or Autocannon", "AC: Assault Cannon or Autocannon");
    }

    @Test
    void noUnitOfOursIsTakenForALaterEditions() {
        assertThat(codex.definitions().stream()
                        .filter(definition -> definition.kind() == Kind.LATER)
                        .flatMap(later -> Stream.concat(Stream.of(later.name()), later.otherNames().stream()))
                        .filter(name -> codex.knows(Codex.UNITS, name)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tactical Squad      | shaken rule, heavy weapon targeters
            Terminators         | shaken rule
            Fallen Angels       | shaken rule, infiltrate
            Scout Squad         | infiltrate, heavy weapon targeters
            Servitor Squad      | immune to psychology
            Chaos Space Marines | ''
            Genestealers        | immune to psychology, fear
            Tyranid Warriors    | immune to psychology, no break tests, fear
            Vindicare           | immune to psychology, no break tests, sniper
            """)
    void unitsHaveTheirSpecialRules(String unit, String rules) {
        Group figure = codex.unit(unit, Faction.UNKNOWN)
                .orElseThrow()
                .ordinary()
                .figure()
                .orElseThrow();
        assertThat(figure.rules().stream().sorted().map(Rule::words).collect(Collectors.joining(", ")))
                .isEqualTo(rules);
    }

    @Test
    void everyFactionHasALineTrooper() {
        assertThat(codex.factions())
                .hasSize(15)
                .allMatch(faction -> codex.lineTrooper(faction).isPresent());
    }

    @Test
    void aReleasedNameIsNeverRemoved() {
        List<Definition> released = Definitions.file("names", Resources.text("frozen/codex-names-1.txt"));
        assertThat(released).hasSizeGreaterThan(1000);
        for (Definition was : released) {
            assertThat(Stream.concat(Stream.of(was.name()), was.otherNames().stream()))
                    .allMatch(name -> codex.knows(Set.of(was.kind()), name));
        }
    }

    private List<Faction> owners(Definition definition) {
        return definition.factions().isEmpty()
                ? List.of(Faction.UNKNOWN)
                : definition.factions().stream()
                        .map(name -> codex.faction(name).orElseThrow())
                        .toList();
    }
}
