package sg40k.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sg40k.testing.Run;

class CodexCommandTest {
    @Test
    void showsAUnitBesideItsConversion() {
        Run run = Run.of("codex", "tac", "marines");
        assertThat(run.out()).contains("Tactical Squad", "M4 WS4 BS4 S4 T4 W1 I4 A1 Ld8", "Regular", "D12");
        assertThat(run.out().lines()).allMatch(line -> line.length() <= 100);
    }

    @Test
    void aCardAloneNamesNoPlatoonAndExplainsItsStar() {
        assertThat(Run.of("codex", "power", "fist").out())
                .contains("D12*", "* This impact counts only when assaulting a vehicle.")
                .doesNotContain("Platoon");
    }

    @Test
    void theFactionSettlesASharedName() {
        assertThat(Run.of("codex", "dreadnought", "--faction", "orks").out())
                .contains("front 18/16/16/20")
                .doesNotContain("front 20/19/19/21");
    }

    @Test
    void partOfANameIsASearch() {
        assertThat(Run.of("codex", "shurik").out()).contains("Shuriken Catapult", "Shuriken Pistol", "Shuriken Cannon");
    }

    @Test
    void noNameGivesAnOverviewAndAFactionItsEntries() {
        assertThat(Run.of("codex").out()).contains("Genestealer Cults", "Lascannon");
        assertThat(Run.of("codex", "nids").out())
                .contains("Hive Tyrant", "Venom Cannon")
                .doesNotContain("Farseer");
    }

    @Test
    void anUnknownNameIsRefusedWithTheNearest() {
        Run run = Run.of("codex", "Devestators");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("did you mean Devastator Squad");
        assertThat(Run.of("codex", "Intercessors").err()).contains("came after the 2nd edition");
    }

    @Test
    void looksInAPlayersOwnFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("own.txt"), "Weapon Harpoon Gun: range 24, S5, damage D3, sustained 1, slug");
        // Firepower 1 + 1 + 3 is 5, a tie that goes down to D4; impact 5 + 4 rounds up to D10.
        assertThat(Run.of("codex", "harpoon", "--codex", file.toString()).out())
                .containsPattern("Harpoon Gun.*D4.*D10");
    }
}
