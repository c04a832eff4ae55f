package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.stargrunt.state.Berth;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** What becomes of the crew and passengers of a vehicle that is pierced. Saves and spare wounds count as usual. */
public final class Occupants {
    private static final int DIES_UP_TO = 3;

    private Occupants() {}

    /** After the vehicle at this place is knocked out, each must beat the score with its armour die. */
    public static Outcome<Target> escape(Target target, int place, int score, Dice dice) {
        return each(target, place, dice, (armour, told) -> {
            if (score < armour.sides() && Success.beats(told.roll(armour, "Armour, to beat " + score), score)) {
                return Harm.NONE;
            }
            return told.roll(Die.D6, "Fate") <= DIES_UP_TO ? Harm.KILL : Harm.WOUND;
        });
    }

    static Outcome<Target> underSmallArms(Target target, int place, Dice dice) {
        return each(target, place, dice, (armour, told) -> switch (told.roll(armour, "Armour")) {
            case 1 -> Harm.KILL;
            case 2 -> Harm.WOUND;
            default -> Harm.NONE;
        });
    }

    private static Outcome<Target> each(Target target, int place, Dice dice, BiFunction<Die, Dice, Harm> fate) {
        Steps steps = new Steps();
        UnitState unit = target.unit();
        VehicleState vehicle = unit.vehicles().get(place);
        List<FigureState> crew = steps.take(roll(vehicle.crew(), unit.quality(), dice, fate));
        Optional<Berth> berth = Optional.of(new Berth(unit.id(), place));
        List<UnitState> passengers = new ArrayList<>();
        for (UnitState riders : target.passengers()) {
            passengers.add(
                    riders.aboard().equals(berth)
                            ? riders.withFigures(steps.take(roll(riders.figures(), riders.quality(), dice, fate)))
                            : riders);
        }
        return steps.end(new Target(unit.withVehicle(place, vehicle.withCrew(crew)), passengers));
    }

    private static Outcome<List<FigureState>> roll(
            List<FigureState> figures, Die quality, Dice dice, BiFunction<Die, Dice, Harm> fate) {
        return Outcome.together(figures, dice, (figure, own) -> {
            if (!figure.isLiving()) {
                return Outcome.of(figure);
            }
            ToldDice told = new ToldDice(own, figure.name());
            Harm harm = fate.apply(figure.armour(), told);
            return Hits.suffer(Injury.none(figure), harm, Defence.of(figure, quality), true, told)
                    .map(injury -> injury.applyTo(figure));
        });
    }
}
