package sg40k.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sg40k.explain.Derived;

class DieTest {
    @Test
    void theDieForACountIsTheSmallestThatHoldsIt() {
        assertThat(IntStream.of(0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 40)
                        .map(count -> Die.forCount(count).sides()))
                .containsExactly(4, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12);
    }

    @Test
    void aShiftStopsAtTheEndsAndReportsWhatRanOver() {
        assertThat(Die.D8.shift(3)).isEqualTo(Die.D12);
        assertThat(Die.D8.overflow(3)).isEqualTo(1);
        assertThat(Die.D6.shift(-3)).isEqualTo(Die.D4);
        assertThat(Die.D6.overflow(-3)).isEqualTo(-2);
    }

    @Test
    void aShiftWritesItsWorking() {
        Derived<Die> armour = Ladder.start(Die.D10, "power armour")
                .up(1, "Toughness 4")
                .down(0, "nothing")
                .done();
        assertThat(armour.value()).isEqualTo(Die.D12);
        assertThat(armour.working()).isEqualTo("power armour D10, up one for Toughness 4");
    }

    @Test
    void typedDiceAskForWhatIsMissingAndRefuseWhatCannotBe() {
        Function<Dice, Integer> margin = dice -> dice.roll(Die.D8, "Impact") - dice.roll(Die.D4, "Armour");
        assertThat(Progress.of(List.of(7), margin)).isEqualTo(new Progress.Needs<>(List.of(new Roll(4, "Armour"))));
        assertThat(Progress.of(List.of(7, 2), margin)).isEqualTo(new Progress.Done<>(5));
        assertThatThrownBy(() -> Progress.of(List.of(7, 5), margin)).hasMessage("Armour (D4) cannot roll 5.");
        assertThatThrownBy(() -> Progress.of(List.of(7, 2, 1), margin)).hasMessage("This takes 2 dice, not 3.");
    }
}
