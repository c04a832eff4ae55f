package sg40k.bench;

import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.heavy;
import static sg40k.testing.Forces.saw;
import static sg40k.testing.Forces.smallArm;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Shots.attack;
import static sg40k.testing.Shots.fresh;

import java.util.List;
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
import sg40k.dice.Roll;
import sg40k.odds.FireOdds;
import sg40k.odds.Odds;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.fire.Cover;
import sg40k.stargrunt.fire.Shot;
import sg40k.stargrunt.fire.Situation;
import sg40k.stargrunt.fire.Strike;
import sg40k.stargrunt.state.UnitState;

/** One exact fire action, from choosing the dice to the last fraction, with nothing kept between calls. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
public class FireBenchmark {
    private final Shot.AtFigures dice = new Shot.AtFigures(
            List.of(Roll.of(D8, "Quality"), Roll.of(D10, "Firepower"), Roll.of(D8, "Support")),
            D6,
            Strike.of(D10, 0, HouseRules.NONE));
    private final UnitState squad = fresh(unit("Squad", D8, 2)
            .with(
                    figures(8, D12).with(smallArm("Boltgun", 2, D8).bonus(1)),
                    figures(1, D12).with(saw("Flamer", D6, D8).close()),
                    figures(1, D12).with(heavy("Heavy bolter", D6, D10))));
    private final UnitState retinue = fresh(unit("Retinue", D8, 2)
            .with(
                    figures(9, D12).marks(Figure.Mark.POWER_ARMOUR),
                    figures(1, D10).wounds(3).save("Field", 4)));
    private final UnitState lascannon = fresh(unit("Team", D8, 2)
            .with(figures(1, D6).with(heavy("Lascannon", D12, D12).twinLinked())));
    private final UnitState tank = fresh(unit("Tank", D8, 2).with(vehicle("Tank", 4, 3, 2)));
    private final Situation near = Situation.at(8, Cover.OPEN);

    @Benchmark
    public FireOdds bareDice() {
        return Odds.of(dice, D6);
    }

    @Benchmark
    public FireOdds volleyAtMixedFigures() {
        return Odds.of(attack(squad, retinue, near), retinue);
    }

    @Benchmark
    public FireOdds twinLascannonAtTank() {
        return Odds.of(attack(lascannon, tank, near), tank);
    }
}
