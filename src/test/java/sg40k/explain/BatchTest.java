package sg40k.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BatchTest {
    @Test
    void aLargeBatchKeepsItsOrder() {
        assertThat(Batch.of(5_000, at -> at))
                .hasSize(5_000)
                .isSorted()
                .startsWith(0)
                .doesNotHaveDuplicates();
    }

    @Test
    void aRefusalInALargeBatchKeepsItsWords() {
        assertThatThrownBy(() -> Batch.of(5_000, at -> {
                    if (at == 1) {
                        throw new Refusal("the second unit is empty");
                    }
                    return at;
                }))
                .isInstanceOf(Refusal.class)
                .hasMessage("the second unit is empty");
    }
}
