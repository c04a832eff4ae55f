package sg40k.stargrunt.state;

import java.util.Set;
import sg40k.dice.Die;
import sg40k.stargrunt.Figure;

/**
 * One figure in play.
 *
 * @param spareWounds how many more wound results it ignores
 * @param leader whether it leads its unit now
 */
public record FigureState(
        Figure figure,
        Origin origin,
        Condition condition,
        int spareWounds,
        boolean leader,
        Set<Affliction> afflictions,
        Arms arms) {
    public FigureState {
        afflictions = Copies.ordered(afflictions);
    }

    public static FigureState fresh(Figure figure, Origin origin) {
        int spare = Math.max(0, figure.wounds().value() - 1);
        return new FigureState(figure, origin, Condition.FIT, spare, false, Set.of(), Arms.READY);
    }

    /** "Space Marine 4": like figures are told apart by their place on the card. */
    public String name() {
        return figure.count() == 1 && origin.number() == 0
                ? figure.name()
                : figure.name() + " " + (origin.number() + 1);
    }

    public boolean isFit() {
        return condition == Condition.FIT;
    }

    public boolean isLiving() {
        return condition.isLiving();
    }

    /** Fit, and not blind, choking or the like. */
    public boolean canAct() {
        return isFit() && afflictions.stream().noneMatch(Affliction::disabling);
    }

    public boolean has(Affliction affliction) {
        return afflictions.contains(affliction);
    }

    public Die armour() {
        return has(Affliction.UNARMOURED) ? Die.D4 : figure.armour().value();
    }

    public boolean inPowerArmour() {
        return figure.is(Figure.Mark.POWER_ARMOUR) && !has(Affliction.UNARMOURED);
    }

    public FigureState with(Condition next) {
        return new FigureState(figure, origin, next, spareWounds, leader, afflictions, arms);
    }

    public FigureState with(Affliction affliction, boolean on) {
        return new FigureState(
                figure, origin, condition, spareWounds, leader, Copies.toggled(afflictions, affliction, on), arms);
    }

    public FigureState with(Arms next) {
        return new FigureState(figure, origin, condition, spareWounds, leader, afflictions, next);
    }

    public FigureState withSpareWounds(int next) {
        return new FigureState(figure, origin, condition, next, leader, afflictions, arms);
    }

    public FigureState asLeader(boolean leads) {
        return new FigureState(figure, origin, condition, spareWounds, leads, afflictions, arms);
    }
}
