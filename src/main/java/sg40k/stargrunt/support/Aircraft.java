package sg40k.stargrunt.support;

import java.util.List;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.fire.Penetration;
import sg40k.stargrunt.fire.Success;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;

/** An aircraft over the table. No army list gives one, so the players say what it is. */
public record Aircraft(Die quality, int leadership, Die ecm, int armourClass) {
    private static final int UNDER_FIRE = 2;

    /** What has become of it. */
    public enum Fate {
        FLIES_ON("The aircraft flies on."),
        LEAVES("The aircraft breaks off and leaves."),
        LANDS("The aircraft is forced down, and lands safely."),
        CRASHES("The aircraft crashes. Roll a D6 for each figure aboard: 1 is dead, 2 or 3 wounded."),
        DESTROYED("The aircraft is destroyed with all aboard, in a 6\" burst of impact D8.");

        private final String words;

        Fate(String words) {
            this.words = words;
        }
    }

    /** Runs the gauntlet of the enemy's air defence on the way in. */
    public Outcome<Fate> arrive(Die airDefence, Dice dice) {
        Steps steps = new Steps();
        if (!steps.take(opposed("Air defence", airDefence, "ECM", ecm, dice))) {
            return end(steps, Fate.FLIES_ON);
        }
        if (!steps.take(nerve("to press on").roll(dice))) {
            return end(steps, Fate.LEAVES);
        }
        List<Integer> faces = dice.roll(List.of(
                Roll.of(airDefence, "Air defence"), Roll.of(Penetration.armourDie(armourClass), "Aircraft's armour")));
        int armour = Penetration.armourScore(faces.get(1), armourClass);
        steps.say("Air defence rolls " + faces.get(0) + " against armour of " + armour + ".");
        if (Success.beats(faces.get(0), armour)) {
            steps.say("The aircraft is shot down before it reaches the table.");
            return steps.end(Fate.DESTROYED);
        }
        return end(steps, Fate.FLIES_ON);
    }

    /**
     * A shot from the ground.
     *
     * @param control the weapon's fire control or guidance
     * @param evades whether the pilot gives up his activation to break a lock
     */
    public record Shot(
            Die quality, Die control, boolean antiAir, Die impact, int size, boolean hovering, boolean evades) {}

    public Outcome<Fate> underFire(Shot shot, Dice dice) {
        Steps steps = new Steps();
        Die lock = shot.control.shift(shot.antiAir ? 0 : -1);
        if (!steps.take(opposed("Lock", lock, "ECM", ecm, dice))
                || (shot.evades && steps.take(opposed("Pilot's evasion", quality, "Lock", lock, dice)))) {
            return end(steps, Fate.FLIES_ON);
        }
        Die against = ecm.shift(shot.hovering ? -1 : 0);
        List<Integer> faces = dice.roll(List.of(
                Roll.of(shot.quality, "Quality"), Roll.of(shot.control, "Fire control"), Roll.of(against, "ECM")));
        Success hit = Success.of(faces.subList(0, 2), faces.get(2));
        steps.say("The shot rolls " + faces.get(0) + " and " + faces.get(1) + " against " + faces.get(2) + " on ECM "
                + against + ": " + hit.words() + ".");
        return end(steps, hit == Success.FAILURE ? Fate.FLIES_ON : steps.take(struck(shot, hit, dice)));
    }

    public static Fate forcedLanding(int face) {
        return face == 1 ? Fate.DESTROYED : face <= 3 ? Fate.CRASHES : Fate.LANDS;
    }

    private Outcome<Fate> struck(Shot shot, Success hit, Dice dice) {
        Steps steps = new Steps();
        List<Integer> faces = dice.roll(List.of(
                Roll.of(shot.impact, "Impact"), Roll.of(Penetration.armourDie(armourClass), "Aircraft's armour")));
        int impact = Penetration.impactScore(faces.get(0), shot.size, hit);
        int armour = Penetration.armourScore(faces.get(1), armourClass);
        Penetration result = Penetration.of(impact, armour);
        steps.say("Impact " + impact + " against armour " + armour + ": " + result.words() + ".");
        return steps.end(
                switch (result) {
                    case DESTROYED -> Fate.DESTROYED;
                    case DISABLED ->
                        forcedLanding(steps.take(new Check("Pilot, forced landing", quality, 3).face(dice)));
                    case HELD -> steps.take(nerve("to stay").roll(dice)) ? Fate.FLIES_ON : Fate.LEAVES;
                });
    }

    private Check nerve(String what) {
        return new Check("Pilot's nerve " + what, quality, leadership + UNDER_FIRE);
    }

    private static Outcome<Boolean> opposed(String actor, Die die, String opponent, Die against, Dice dice) {
        List<Integer> faces = dice.roll(List.of(Roll.of(die, actor), Roll.of(against, opponent)));
        return Outcome.of(
                Success.beats(faces.get(0), faces.get(1)),
                actor + " " + die + " rolls " + faces.get(0) + "; " + opponent + " " + against + " rolls "
                        + faces.get(1) + ".");
    }

    private static Outcome<Fate> end(Steps steps, Fate fate) {
        steps.say(fate.words);
        return steps.end(fate);
    }
}
