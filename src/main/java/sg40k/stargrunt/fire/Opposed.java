package sg40k.stargrunt.fire;

import sg40k.dice.Die;

/** Two dice that meet, such as impact and armour. */
public record Opposed(Die actor, Die opponent) {
    /** An open shift of the opponent's die: each step past the ladder's end moves the actor's the other way. */
    public Opposed shiftOpponent(int steps) {
        return new Opposed(actor.shift(-opponent.overflow(steps)), opponent.shift(steps));
    }
}
