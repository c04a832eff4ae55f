package sg40k.bench;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sg40k.dice.Dice;
import sg40k.dice.SeededDice;
import sg40k.game.Game;
import sg40k.game.forms.Order;
import sg40k.game.table.Opening;
import sg40k.scenario.Player;
import sg40k.testing.GameArmies;

/** One fire action, worked out and applied, on the same table with a log of 2 events and of 2,002. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class GameBenchmark {
    private static final Order FIRE = Order.of(Player.ONE, "fire").by("1-u2").with("target", "2-u2");

    private final Dice dice = new SeededDice(1);
    private final Game fresh = after(0);
    private final Game old = after(2000);

    private Game after(int events) {
        Opening armies = Opening.of(GameArmies.marines(), GameArmies.rebels());
        Game game = Game.start(new Opening(armies.armies(), Optional.of(Player.ONE), OptionalInt.empty()));
        game = game.apply(game.roll(Order.of(Player.ONE, "deploy").by("1-u2"), dice));
        game = game.apply(game.roll(Order.of(Player.ONE, "begin"), dice));
        for (int event = 0; event < events; event++) {
            game = game.apply(game.roll(Order.of(Player.ONE, "initiative").by("1-u2"), dice));
        }
        return game;
    }

    @Benchmark
    public Game newGame() {
        return fresh.apply(fresh.roll(FIRE, dice));
    }

    @Benchmark
    public Game after2000Events() {
        return old.apply(old.roll(FIRE, dice));
    }
}
