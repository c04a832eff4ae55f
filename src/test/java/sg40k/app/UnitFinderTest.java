package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.testing.Forces.force;
import static sg40k.testing.Forces.unit;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sg40k.dice.Die;
import sg40k.explain.Refusal;
import sg40k.stargrunt.Force;

class UnitFinderTest {
    private final Force force = force(
                    "Calth",
                    unit("Tactical Squad", Die.D8, 2).title("Squad Énée"),
                    unit("Rhino", Die.D8, 2).title("Rhino 1"),
                    unit("Rhino", Die.D8, 2).title("Rhino 2"),
                    unit("Terminator Squad", Die.D10, 1),
                    unit("Terminator Squad Captain", Die.D12, 1))
            .build();

    @ParameterizedTest
    @CsvSource({
        "squad enee, u1",
        "Tactical Squad, u1",
        "tacticals, u1",
        "tactcal squad, u1",
        "rhino #2, u3",
        "terminator squad, u4",
        "captain, u5",
        "u2, u2"
    })
    void findsAUnitAsAPlayerWouldTypeIt(String typed, String id) {
        assertThat(UnitFinder.find(force, typed).id()).isEqualTo(id);
    }

    @Test
    void anAmbiguousNameListsThoseThatFit() {
        assertThatThrownBy(() -> UnitFinder.find(force, "rhino"))
                .hasMessage("\"rhino\" fits more than one unit of Calth. Choose \"Rhino 1\" or \"Rhino 2\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rhino 3", "Land Raider", ""})
    void anUnknownNameListsThemAll(String typed) {
        assertThatThrownBy(() -> UnitFinder.find(force, typed))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("has no unit called", "Squad Énée", "Terminator Squad Captain");
    }
}
