package sg40k.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.testing.Rolls.nextDice;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class HandfulTest {
    /** Each die is rolled, and on a 1 a D12 stands in for it. */
    private static List<Integer> rerollingOnes(List<Die> kinds, Dice dice) {
        return Handful.roll(kinds, dice, (die, own) -> {
            int face = own.roll(die, "First");
            return face == 1 ? own.roll(Die.D12, "Second") : face;
        });
    }

    @Test
    void everyonesFirstDiceComeTogetherAndThenTheSecondOfThoseWhoNeedThem() {
        List<Die> kinds = List.of(Die.D4, Die.D6, Die.D8);

        assertThat(nextDice(dice -> rerollingOnes(kinds, dice))).containsExactly(4, 6, 8);
        assertThat(nextDice(dice -> rerollingOnes(kinds, dice), 1, 5, 1)).containsExactly(12, 12);
        assertThat(Progress.of(List.of(1, 5, 1, 11, 9), dice -> rerollingOnes(kinds, dice)))
                .isEqualTo(new Progress.Done<>(List.of(11, 5, 9)));
    }

    @Test
    void theOddsAreThoseOfRollingOneAfterAnother() {
        // A 2 on the D4 is 1/4 + 1/48, and a 12 on the D6 is 1/72.
        assertThat(Distribution.of(dice -> rerollingOnes(List.of(Die.D4, Die.D6), dice))
                        .chanceOf(List.of(2, 12)))
                .isEqualTo(BigFraction.of(13, 48 * 72));
    }
}
