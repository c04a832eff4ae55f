package sg40k.testing;

import java.util.List;
import java.util.function.Function;
import sg40k.dice.Dice;
import sg40k.dice.Progress;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.fire.Armoury;
import sg40k.stargrunt.fire.Fire;
import sg40k.stargrunt.fire.Fired;
import sg40k.stargrunt.fire.Option;
import sg40k.stargrunt.fire.Situation;
import sg40k.stargrunt.fire.Target;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.UnitState;

/** Aims and rolls fire actions on given faces. */
public final class Shots {
    private Shots() {}

    public static UnitState fresh(Forces.UnitBuilder unit) {
        return UnitState.fresh(unit.build());
    }

    public static List<Option> options(UnitState firer, UnitState target, Situation situation, HouseRule... rules) {
        return Armoury.of(firer, Agreed.rules(rules)).options(target, situation);
    }

    /** The first way to fire, which must be possible. */
    public static Option.Attack attack(UnitState firer, UnitState target, Situation situation, HouseRule... rules) {
        return (Option.Attack) options(firer, target, situation, rules).get(0);
    }

    /** The rule must use exactly these faces. */
    public static <T> T rolled(Function<Dice, Outcome<T>> rule, Integer... faces) {
        Progress<Outcome<T>> progress = Progress.of(List.of(faces), rule);
        if (progress instanceof Progress.Done<Outcome<T>> done) {
            return done.result().result();
        }
        throw new AssertionError("more dice are needed: " + progress);
    }

    /** The first way to fire, rolled on exactly these faces. */
    public static Fired fired(UnitState firer, UnitState target, Situation situation, Integer... faces) {
        return rolled(dice -> Fire.resolve(firer, Target.of(target), attack(firer, target, situation), dice), faces);
    }

    public static List<Condition> conditions(List<FigureState> figures) {
        return figures.stream().map(FigureState::condition).toList();
    }
}
