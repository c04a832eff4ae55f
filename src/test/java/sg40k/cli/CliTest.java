package sg40k.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import sg40k.testing.Run;

class CliTest {
    @Test
    void everyHelpHasAnExample() {
        Console silent = Console.of(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        List<String> calls = calls(Cli.overview(silent)).toList();
        assertThat(calls).contains("sg40k", "sg40k convert", "sg40k odds matchup", "sg40k serve");
        for (String call : calls) {
            Run help = Run.of((call + " --help").substring("sg40k ".length()).split(" ", -1));
            assertThat(help.exit()).as(call).isZero();
            assertThat(help.out()).as(call).containsPattern("(?s)Examples?:.*" + call);
        }
    }

    @Test
    void aMistypedCommandGetsTheNearestOne() {
        Run run = Run.of("convrt", "army.txt");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("there is no command \"convrt\"", "sg40k convert");
    }

    @Test
    void aWrongCallPointsAtItsHelp() {
        Run run = Run.of("convert", "my", "army.txt");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("\"army.txt\" is one argument too many", "sg40k convert --help");
    }

    @Test
    void aWrongValueIsAnsweredInAPlayersWords() {
        assertThat(Run.of("convert", "army.txt", "--paper", "a5").err())
                .contains("--paper takes a4 or letter, not \"a5\"");
        assertThat(Run.of("odds", "fire", "--support", "D7").err()).contains("--support takes D4, D6, D8, D10 or D12");
        assertThat(Run.of("fit", "army.txt", "--allowance", "lots").err()).contains("--allowance takes a whole number");
        assertThat(Run.of("odds").err()).contains("say which: fire, ");
    }

    @Test
    void everyCallThatTrainsTheArchiveEndsWell() throws IOException {
        assertThat(WarmUp.failures()).isEmpty();
    }

    private static Stream<String> calls(CommandLine line) {
        return Stream.concat(
                Stream.of(line.getCommandSpec().qualifiedName()),
                line.getSubcommands().values().stream().flatMap(CliTest::calls));
    }
}
