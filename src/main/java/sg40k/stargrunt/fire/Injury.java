package sg40k.stargrunt.fire;

import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.FigureState;

/**
 * What one attack has done to a figure so far.
 *
 * @param wounds the wound results that it could not ignore; two kill it
 */
public record Injury(int spareWounds, int wounds) {
    private static final int FATAL = 2;

    public static Injury none(FigureState figure) {
        return new Injury(figure.spareWounds(), 0);
    }

    /** A kill result that does not kill outright costs two wounds. */
    public Injury after(Harm harm, boolean killsOutright) {
        return switch (harm) {
            case NONE -> this;
            case WOUND -> wounded();
            case KILL -> killsOutright ? new Injury(0, FATAL) : wounded().wounded();
        };
    }

    private Injury wounded() {
        return spareWounds > 0 ? new Injury(spareWounds - 1, wounds) : new Injury(0, Math.min(FATAL, wounds + 1));
    }

    public boolean isFatal() {
        return wounds == FATAL;
    }

    /** Wounds from separate attacks do not add up, so one more leaves a wounded figure as it was. */
    public Condition condition(Condition before) {
        if (isFatal()) {
            return Condition.DEAD;
        }
        return wounds == 0 || before.isWounded() ? before : Condition.WOUNDED;
    }

    FigureState applyTo(FigureState figure) {
        return figure.withSpareWounds(spareWounds).with(condition(figure.condition()));
    }
}
