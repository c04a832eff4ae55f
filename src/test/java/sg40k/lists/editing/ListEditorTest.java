package sg40k.lists.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sg40k.explain.Notice;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.typed.Lists;
import sg40k.lists.writing.ListWriter;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Purchase;

class ListEditorTest {
    private static final String LIST = """
            My Ultramarines army, as painted

            * Captain w/ power sword, army commander - 100 pts   // the old metal one
            * Chaplain - 75 pts
            * 2 x Tactical Squad with missile launcher - 690 pts
            * 10 Assault Marines in a Rhino - 350 pts
            * Whirlwind - 150 pts

            Total: 1365 pts
            """;

    static Stream<Arguments> changes() {
        Optional<String> none = Optional.empty();
        return Stream.of(
                change("  Sniper", edit -> edit.sniper(1, true), edit -> edit.sniper(1, false)),
                change("  Off table", edit -> edit.offTable(6, true), edit -> edit.offTable(6, false)),
                change(
                        "  Company level (unit 1)",
                        edit -> edit.companyLevel(4, true),
                        edit -> edit.companyLevel(4, false)),
                change(
                        "  Decoy launcher (unit 2)",
                        edit -> edit.decoyLauncher(5, true),
                        edit -> edit.decoyLauncher(5, false)),
                change(
                        "  Platoon: Red (unit 2)",
                        edit -> edit.platoon(3, Optional.of("Red")),
                        edit -> edit.platoon(3, none)),
                change(
                        "  Leads: Red",
                        edit -> edit.platoonLeader("Red", OptionalInt.of(1)),
                        edit -> edit.platoonLeader("Red", OptionalInt.empty())),
                change(
                        "  Attached to: Tactical Squad #2",
                        edit -> edit.attach(1, OptionalInt.of(3)),
                        edit -> edit.attach(1, OptionalInt.empty())),
                change(
                        "  Grenades: close combat (unit 1)",
                        edit -> edit.grenadeUse(4, Optional.of(Choices.GrenadeUse.CLOSE_COMBAT)),
                        edit -> edit.grenadeUse(4, Optional.empty())),
                change(
                        "  Extra missiles: 2 Krak Missile (unit 1)",
                        edit -> edit.extraMissiles(2, Map.of("Krak Missile", 2)),
                        edit -> edit.extraMissiles(2, Map.of())),
                change(
                        "  Missile load: 4 Krak Missile (unit 1)",
                        edit -> edit.missileLoad(2, Map.of("Krak Missile", 4)),
                        edit -> edit.missileLoad(2, Map.of())),
                change(
                        "Mines: 3 Frag Grenade",
                        edit -> edit.purchase(Purchase.Kind.MINE, List.of("Frag Grenade"), 3),
                        edit -> edit.purchase(Purchase.Kind.MINE, List.of("Frag Grenade"), 0)),
                change(
                        "House rule: monsters: double",
                        edit -> edit.houseRule("monsters", Optional.of("double")),
                        edit -> edit.houseRule("monsters", none)),
                change("Army: The Second", edit -> edit.armyName("The Second"), edit -> edit.armyName("")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("changes")
    void aChangeAddsOneLineAndCanBeUndone(
            String line, Function<ListEditor, String> set, Function<ListEditor, String> unset) {
        String changed = set.apply(editor(LIST));

        assertThat(changed.replace(line + "\n", "")).isEqualTo(LIST).isNotEqualTo(changed);
        assertThat(Lists.warnings(Lists.read(changed))).isEmpty();
        assertThat(Lists.summary(Lists.read(changed))).isEqualTo(Lists.summary(Lists.read(LIST)));
        assertThat(ListWriter.write(Lists.read(changed))).isNotEqualTo(ListWriter.write(Lists.read(LIST)));
        assertThat(set.apply(editor(changed))).isEqualTo(changed);
        assertThat(unset.apply(editor(changed))).isEqualTo(LIST);
    }

    @Test
    void anOrderIsForOneOfAnEntrysUnits() {
        ArmyList army = Lists.read(editor(LIST).platoon(3, Optional.of("Red")));

        assertThat(army.units())
                .map(unit -> unit.choices().platoon().orElse(""))
                .containsExactly("", "", "", "Red", "", "", "");
    }

    @Test
    void aNewArmyLeaderTakesTheWordsFromTheOld() {
        assertThat(editor(LIST).armyLeader(OptionalInt.of(1)))
                .isEqualTo(LIST.replace(", army commander", "").replace("75 pts\n", "75 pts\n  Army leader\n"));
    }

    @Test
    void aUnitLeavesAPlatoonWhoseHeadingStays() {
        String changed = editor("1st Platoon\n10 Guardsmen\n10 Guardsmen").platoon(0, Optional.empty());

        assertThat(changed).isEqualTo("1st Platoon\n10 Guardsmen\n  Platoon: none\n10 Guardsmen");
        assertThat(Lists.read(changed).units())
                .map(unit -> unit.choices().platoon().orElse(""))
                .containsExactly("", "1st Platoon");
    }

    @Test
    void othersOnTheSameLineAreKept() {
        assertThat(editor("Rhino\r\nMines: 3 frag, 2 krak\r\n")
                        .purchase(Purchase.Kind.MINE, List.of("Frag Grenade"), 0))
                .isEqualTo("Rhino\r\nMines: 2 Krak Grenade\r\n");
    }

    @Test
    void aSuggestionReplacesOnlyItsWords() {
        assertThat(ListEditor.accept(
                        "Rhino\n• Captain,\u00a0lscnnon (mine!)\n", 2, new Notice.Suggestion("lscnnon", "Lascannon")))
                .isEqualTo("Rhino\n• Captain,\u00a0Lascannon (mine!)\n");
    }

    @ParameterizedTest
    @MethodSource("sg40k.lists.typed.HabitsTest#habits")
    void anyUnitOfAnyListCanBeGivenAnOrder(String habit, String list, String reading) {
        ArmyList before = Lists.read(list);
        for (int unit = 0; unit < before.units().size(); unit++) {
            ArmyList after = Lists.read(editor(list).platoon(unit, Optional.of("Red")));

            assertThat(Lists.summary(after)).as(habit).isEqualTo(reading.replace("!", ""));
            assertThat(after.units())
                    .filteredOn(one -> one.choices().platoon().equals(Optional.of("Red")))
                    .containsExactly(after.units().get(unit));
        }
    }

    private static Arguments change(String line, Function<ListEditor, String> set, Function<ListEditor, String> unset) {
        return Arguments.of(line, set, unset);
    }

    private static ListEditor editor(String text) {
        return new ListEditor(text, BuiltIn.codex(), Optional.empty());
    }
}
