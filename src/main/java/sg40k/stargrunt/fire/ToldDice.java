package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.List;
import sg40k.dice.Dice;
import sg40k.dice.Roll;

/** Notes the faces that a stage rolls, so that the stage itself need make no words. */
final class ToldDice implements Dice {
    private final Dice dice;
    private final String subject;
    private final List<String> faces = new ArrayList<>();

    /** @param subject whom or what the rolls are for, which a player who types the faces must be told */
    ToldDice(Dice dice, String subject) {
        this.dice = dice;
        this.subject = subject;
    }

    @Override
    public List<Integer> roll(List<Roll> rolls) {
        List<Integer> rolled = dice.roll(rolls.stream()
                .map(roll -> new Roll(roll.sides(), subject + ": " + roll.purpose()))
                .toList());
        for (int at = 0; at < rolls.size(); at++) {
            faces.add(rolls.get(at).words() + " " + rolled.get(at));
        }
        return rolled;
    }

    /** Such as "Ork 3: Impact (D10) 9, Armour (D6) 4: a kill.", with the faces rolled since the last sentence. */
    String sentence(String result) {
        String rolled = faces.isEmpty() ? "" : String.join(", ", faces) + ": ";
        faces.clear();
        return subject + ": " + rolled + result + ".";
    }
}
