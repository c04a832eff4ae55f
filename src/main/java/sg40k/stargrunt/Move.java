package sg40k.stargrunt;

import java.util.Optional;
import sg40k.dice.Die;

/** A base move and its mobility die, which a unit that cannot move lacks. */
public record Move(Optional<Die> die) {
    public static final Move NONE = new Move(Optional.empty());

    public static Move of(Die die) {
        return new Move(Optional.of(die));
    }

    public int inches() {
        return die.map(Die::sides).orElse(0);
    }

    public String words() {
        return die.map(mobility -> inches() + "\"/" + mobility).orElse("none");
    }
}
