package sg40k.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.casualties.Treatment;
import sg40k.stargrunt.fire.Defence;
import sg40k.stargrunt.fire.Harm;
import sg40k.stargrunt.fire.Injury;
import sg40k.stargrunt.fire.Strike;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.FigureState;

/** All of a living figure that matters to the odds of its falling. Like bodies are counted together. */
record Body(Defence defence, int spareWounds, boolean powerArmour, boolean fit) {
    private static final Distribution<Condition> IN_SUIT =
            Distribution.of(dice -> Treatment.inSuit(dice.roll(Die.D6, "Power armour")));

    static Body of(FigureState figure, Die quality) {
        return new Body(Defence.of(figure, quality), figure.spareWounds(), figure.inPowerArmour(), figure.isFit());
    }

    /** One hit's result, saves included. */
    static Distribution<Harm> harm(Strike strike, Defence defence) {
        Distribution<Harm> harm = Distribution.of(dice -> strike.roll(defence, dice));
        return defence.saves().isEmpty()
                ? harm
                : harm.then(result -> Distribution.of(dice -> defence.afterSaves(result, dice)));
    }

    /** A number whose k-th power is a common denominator for {@link #falls} after k hits. */
    BigInteger denominator(Distribution<Harm> harm) {
        return powerArmour ? harm.total().multiply(IN_SUIT.total()) : harm.total();
    }

    /** Whether it drops out of action, or is held by a web, after 0, 1, 2... hits in one attack. */
    List<Distribution<Boolean>> falls(Strike strike, Distribution<Harm> harm, int mostHits) {
        List<Distribution<Boolean>> falls = new ArrayList<>();
        Distribution<Injury> injury = Distribution.certain(new Injury(spareWounds, 0));
        for (int hits = 0; hits <= mostHits; hits++) {
            if (!fit || strike.is(Effect.IMMOBILISES)) {
                falls.add(Distribution.certain(fit && hits > 0));
            } else {
                falls.add(fate(injury.map(taken -> taken.condition(Condition.FIT))));
                injury = injury.with(harm, (taken, next) -> taken.after(next, strike.killsOutright()));
            }
        }
        return falls;
    }

    private Distribution<Boolean> fate(Distribution<Condition> condition) {
        Distribution<Condition> treated = powerArmour && condition.outcomes().contains(Condition.WOUNDED)
                ? condition.with(IN_SUIT, (before, inSuit) -> before == Condition.WOUNDED ? inSuit : before)
                : condition;
        return treated.map(after -> after != Condition.FIT);
    }
}
