package sg40k.stargrunt.hazards;

import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.explain.Words;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.support.Deviation;

/** Fires on the table, and the smoke that they trail. */
public final class Flames {
    /** What those within 3" take: infantry, and softskins alone among vehicles. */
    public static final Blast HEAT = Blast.plain("The fire", Die.D4);

    private static final int PUT_OUT_ON = 4;

    /**
     * A fire after a turn's end.
     *
     * @param smoke the 2" clouds that it trails
     * @param spreads whether it has started another
     */
    public record Burning(boolean alight, int smoke, boolean spreads) {}

    private Flames() {}

    /** Whether using a flame weapon starts a fire. */
    public static Outcome<Boolean> catches(boolean flammable, Dice dice) {
        return Check.onD6("Starting a fire", flammable ? 3 : 6).roll(dice);
    }

    public static Outcome<Integer> newSmoke(Dice dice) {
        int clouds = dice.roll(Die.D6, "Smoke from the new fire");
        return Outcome.of(clouds, "It trails " + Words.count(clouds, "cloud") + " of smoke downwind.");
    }

    public static int smoke(int clouds, int face) {
        return face == 1 ? 0 : face == 2 ? Math.max(0, clouds - 1) : face >= 5 ? clouds + 1 : clouds;
    }

    public static Outcome<Burning> burn(String fire, int clouds, Dice dice) {
        int face = dice.roll(Die.D6, fire);
        if (face == 1) {
            return Outcome.of(new Burning(false, 0, false), fire + ": D6 rolls 1, and it goes out.");
        }
        String spread = face == 6
                ? "starts another "
                        + Deviation.roll("New fire", Die.D6, 1, dice).words()
                : "burns on";
        int smoke = smoke(clouds, dice.roll(Die.D6, fire + ", smoke"));
        return Outcome.of(
                new Burning(true, smoke, face == 6),
                fire + ": D6 rolls " + face + ", and it " + spread + ". It trails " + Words.count(smoke, "cloud")
                        + ".");
    }

    /** It takes both of a squad's actions. */
    public static Check putOut(UnitState squad) {
        return new Check(
                squad.label() + ", fighting the fire", Die.forCount(squad.count(FigureState::canAct)), PUT_OUT_ON - 1);
    }
}
