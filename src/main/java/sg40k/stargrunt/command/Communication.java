package sg40k.stargrunt.command;

import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.stargrunt.state.Check;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/**
 * A message from one unit to another.
 *
 * @param inContact whether they are within 6", where it cannot fail or be jammed
 */
public record Communication(int levelsSkipped, boolean inContact, Optional<ElectronicWarfare> jamming) {
    public static final Communication IN_CONTACT = new Communication(0, true, Optional.empty());

    public Check check(UnitState sender, UnitState receiver) {
        return new Check(
                sender.label() + ", calling " + receiver.label(),
                sender.quality().shift(-levelsSkipped),
                Math.max(sender.leadership(), receiver.leadership()));
    }

    public Outcome<Boolean> send(UnitState sender, UnitState receiver, Dice dice) {
        if (inContact) {
            return Outcome.of(true, sender.label() + " is within 6\" of " + receiver.label() + ", and needs no roll.");
        }
        return transmit(check(sender, receiver), jamming, dice);
    }

    /** Makes the roll for any radio message, which the enemy may then jam. */
    public static Outcome<Boolean> transmit(Check check, Optional<ElectronicWarfare> jamming, Dice dice) {
        Steps steps = new Steps();
        int face = steps.take(check.face(dice));
        boolean jammed = check.passes(face)
                && jamming.isPresent()
                && steps.take(jamming.get().against("jamming", face, dice));
        steps.say(jammed ? "The call is jammed." : check.passes(face) ? "The call gets through." : "The call fails.");
        return steps.end(check.passes(face) && !jammed);
    }
}
