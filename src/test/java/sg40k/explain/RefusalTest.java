package sg40k.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RefusalTest {
    @Test
    void besideItsOwnFileItPointsAtTheLineAndDropsTheName() {
        Place third = Place.at("army.txt", 3);
        assertThat(Refusal.at(third, "too many").beside("army.txt"))
                .isEqualTo(Notice.warning("too many").at(third));
        assertThat(Refusal.of("army.txt", "empty").beside("army.txt")).isEqualTo(Notice.warning("empty"));
    }

    @Test
    void besideAnotherFileItKeepsAllItsWords() {
        assertThat(Refusal.at(Place.at("codex.txt", 3), "too many").beside("army.txt"))
                .isEqualTo(Notice.warning("codex.txt, line 3: too many"));
    }
}
