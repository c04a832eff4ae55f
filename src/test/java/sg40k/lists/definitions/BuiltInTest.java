package sg40k.lists.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.explain.Refusal;
import sg40k.wh40k.Faction;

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

    private List<Faction> owners(Definition definition) {
        return definition.factions().isEmpty()
                ? List.of(Faction.UNKNOWN)
                : definition.factions().stream()
                        .map(name -> codex.faction(name).orElseThrow())
                        .toList();
    }
}
