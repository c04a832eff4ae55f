package sg40k.dice;

import java.util.ArrayList;
import java.util.List;
import sg40k.explain.Refusal;
import sg40k.explain.Words;

/** Hands out a player's own faces in order, and stops the rule when they run out. */
final class TypedDice implements Dice {
    static final class RanOut extends RuntimeException {
        private static final long serialVersionUID = 1L;

        RanOut() {
            super("more dice are needed", null, false, false);
        }
    }

    private final List<Integer> faces;
    private int used;
    private List<Roll> wanted = List.of();

    TypedDice(List<Integer> faces) {
        this.faces = List.copyOf(faces);
    }

    @Override
    public List<Integer> roll(List<Roll> rolls) {
        List<Integer> read = new ArrayList<>();
        for (Roll roll : rolls) {
            if (used == faces.size()) {
                wanted = List.copyOf(rolls.subList(read.size(), rolls.size()));
                throw new RanOut();
            }
            read.add(roll.checked(faces.get(used++)));
        }
        return read;
    }

    List<Roll> wanted() {
        return wanted;
    }

    void requireAllUsed() {
        if (used < faces.size()) {
            throw new Refusal("This takes " + Words.count(used, "die", "dice") + ", not " + faces.size() + ".");
        }
    }
}
