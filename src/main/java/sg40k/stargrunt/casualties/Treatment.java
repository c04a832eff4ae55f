package sg40k.stargrunt.casualties;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.state.Affliction;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** What becomes of the wounded. */
public final class Treatment {
    private static final int MEDIC = 1;
    private static final int MEDICAL_UNIT = 2;

    private Treatment() {}

    /** A wounded figure's fate for a D6 with its bonus added. */
    public static Condition treated(int score) {
        return score <= 2 ? Condition.DEAD : score <= 5 ? Condition.STABILISED : Condition.FIT;
    }

    /** The fate of a figure wounded in power armour, for a face of the D6. */
    public static Condition inSuit(int face) {
        return switch (face) {
            case 1 -> Condition.DEAD;
            case 5 -> Condition.TRAPPED;
            case 6 -> Condition.FIT;
            default -> Condition.STABILISED;
        };
    }

    /** Power armour treats its wearer at once. */
    public static Outcome<UnitState> suits(UnitState unit, Dice dice) {
        return roll(unit, FigureState::inPowerArmour, "power armour", 0, Treatment::inSuit, dice);
    }

    /** The reorganise action: it restores integrity, treats all the wounded and frees those in wrecked suits. */
    public static Outcome<UnitState> reorganise(UnitState unit, boolean medicalUnit, Dice dice) {
        Steps steps = new Steps();
        steps.say(unit.label() + " reorganises.");
        boolean medic = unit.count(figure -> figure.canAct() && figure.figure().is(Figure.Mark.MEDIC)) > 0;
        int bonus = medicalUnit ? MEDICAL_UNIT : medic ? MEDIC : 0;
        UnitState next = steps.take(roll(unit, figure -> true, "treatment", bonus, Treatment::treated, dice));
        for (int place : next.places(figure -> figure.condition() == Condition.TRAPPED)) {
            FigureState freed = next.figures().get(place).with(Condition.FIT).with(Affliction.UNARMOURED, true);
            steps.say(freed.name() + " is freed from the wrecked suit, and fights on unarmoured.");
            next = next.withFigure(place, freed);
        }
        return steps.end(next.with(Status.DISORGANISED, false));
    }

    private static Outcome<UnitState> roll(
            UnitState unit,
            Predicate<FigureState> who,
            String purpose,
            int bonus,
            IntFunction<Condition> fate,
            Dice dice) {
        Steps steps = new Steps();
        List<Integer> wounded = unit.places(figure -> figure.condition() == Condition.WOUNDED && who.test(figure));
        List<Integer> faces = dice.roll(wounded.stream()
                .map(place -> Roll.of(Die.D6, unit.figures().get(place).name() + ", " + purpose))
                .toList());
        UnitState next = unit;
        for (int each = 0; each < wounded.size(); each++) {
            FigureState figure = unit.figures().get(wounded.get(each)).with(fate.apply(faces.get(each) + bonus));
            steps.say(figure.name() + ", " + purpose + ": D6 rolls " + faces.get(each)
                    + (bonus > 0 ? " +" + bonus + " for medical help" : "") + ", "
                    + figure.condition().words() + ".");
            next = next.withFigure(wounded.get(each), figure);
        }
        return steps.end(next);
    }

    /** Takes the wounded out of the unit, whether an ambulance has them or they are left behind. */
    public static UnitState withoutWounded(UnitState unit) {
        return unit.withEachFigure(
                figure -> figure.condition().isWounded() ? figure.with(Condition.EVACUATED) : figure);
    }
}
