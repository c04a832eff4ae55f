package sg40k.stargrunt.assault;

import java.util.List;
import sg40k.dice.Die;

/** Two fighters face to face. */
public record Pairing(Fighter attacker, Fighter defender) {
    public enum Result {
        ATTACKER_WINS,
        TIE,
        DEFENDER_WINS
    }

    /** The first round, when cover and the Banshee mask count. */
    public static Pairing firstRound(
            Fighter attacker, Fighter defender, boolean defenderCovered, boolean attackerMasked) {
        return new Pairing(attacker, defender.shifted(firstRoundShift(defenderCovered, attackerMasked)));
    }

    static int firstRoundShift(boolean covered, boolean facesMask) {
        return (covered ? Fighter.COVER_SHIFT : 0) + (facesMask ? Fighter.MASK_SHIFT : 0);
    }

    public Die attackerDie() {
        return attacker.dieAgainst(List.of(defender));
    }

    public Die defenderDie() {
        return defender.dieAgainst(List.of(attacker));
    }

    public Result result(int attackerFace, int defenderFace) {
        int lead = attacker.score(attackerFace) - defender.score(defenderFace);
        return lead > 0 ? Result.ATTACKER_WINS : lead < 0 ? Result.DEFENDER_WINS : Result.TIE;
    }
}
