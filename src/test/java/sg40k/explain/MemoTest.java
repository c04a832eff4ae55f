package sg40k.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoTest {
    private final List<Integer> asked = new ArrayList<>();
    private final Memo<Integer, Integer> doubled = new Memo<>(number -> {
        asked.add(number);
        return number * 2;
    });

    @Test
    void worksEachAnswerOutOnce() {
        assertThat(List.of(doubled.of(3), doubled.of(4), doubled.of(3))).containsExactly(6, 8, 6);
        assertThat(asked).containsExactly(3, 4);
    }

    @Test
    void forgetsWhenItIsFull() {
        IntStream.rangeClosed(0, 20_000).forEach(doubled::of);
        asked.clear();
        assertThat(doubled.of(1)).isEqualTo(2);
        assertThat(asked).containsExactly(1);
    }
}
