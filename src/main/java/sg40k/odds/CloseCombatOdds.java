package sg40k.odds;

import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.stargrunt.assault.Pairing;

public record CloseCombatOdds(Pairing pairing) {
    static Distribution<Pairing.Result> results(Pairing pairing) {
        Die attacker = pairing.attackerDie();
        Die defender = pairing.defenderDie();
        return Distribution.of(
                dice -> pairing.result(dice.roll(attacker, "Attacker"), dice.roll(defender, "Defender")));
    }
}
