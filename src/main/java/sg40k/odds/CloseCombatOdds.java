package sg40k.odds;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.assault.Fighter;
import sg40k.stargrunt.assault.Pairing;

/**
 * The first round of a close combat, one figure against one.
 *
 * @param bouts each kind of attacker against each kind of defender, the most numerous first
 * @param impossible why there are none
 * @param notes what bears on the fight besides each figure's own die
 */
public record CloseCombatOdds(List<Bout> bouts, Optional<String> impossible, List<String> notes) {
    /** A fighter as it rolls: its die after every shift, and what the roll is multiplied by. */
    public record Side(String name, Die die, int multiplier) {}

    /**
     * The wins and the tie are those of the roll alone. The falls are the chances to be down after the round, with
     * mandiblasters, saves, spare wounds and melta bombs counted; a walker falls if it is knocked out.
     */
    public record Bout(
            Side attacker,
            Side defender,
            BigFraction attackerWins,
            BigFraction tie,
            BigFraction defenderWins,
            BigFraction attackerFalls,
            BigFraction defenderFalls) {}

    private enum Fallen {
        NEITHER,
        ATTACKER,
        DEFENDER
    }

    public static CloseCombatOdds of(Fighter attacker, Fighter defender, boolean covered) {
        Bout bout = bout(Duellist.plain("Attacker", attacker), Duellist.plain("Defender", defender), covered);
        return new CloseCombatOdds(List.of(bout), Optional.empty(), List.of());
    }

    /** Covered means that the defender is in cover or in position. */
    public static CloseCombatOdds of(Unit attacker, Unit defender, boolean covered, HouseRules rules) {
        for (Unit unit : List.of(attacker, defender)) {
            if (Duellist.of(unit, rules).isEmpty()) {
                String why = unit.vehicles().isEmpty()
                        ? " cannot fight, and its figures die if they are made to"
                        : " is a vehicle, and of vehicles only walkers fight. Any other just takes one blow from a unit that reaches it";
                return new CloseCombatOdds(List.of(), Optional.of(unit.label() + why), List.of());
            }
        }
        List<Duellist> defenders = Duellist.of(defender, rules);
        List<Bout> bouts = Duellist.of(attacker, rules).stream()
                .flatMap(one -> defenders.stream().map(other -> bout(one, other, covered)))
                .distinct()
                .toList();
        return new CloseCombatOdds(bouts, Optional.empty(), CloseCombatNotes.of(attacker, defender, covered));
    }

    static Distribution<Pairing.Result> results(Pairing pairing) {
        Die attacker = pairing.attackerDie();
        Die defender = pairing.defenderDie();
        return Distribution.of(
                dice -> pairing.result(dice.roll(attacker, "Attacker"), dice.roll(defender, "Defender")));
    }

    private static Bout bout(Duellist attacker, Duellist defender, boolean covered) {
        Pairing pairing = Pairing.firstRound(
                attacker.fighter(), defender.fighter(), covered, attacker.carries(Effect.BANSHEE_MASK));
        Distribution<Pairing.Result> results = results(pairing);
        Distribution<Fallen> fallen = fallen(attacker, defender, results);
        return new Bout(
                new Side(
                        attacker.name(),
                        pairing.attackerDie(),
                        attacker.fighter().multiplier()),
                new Side(
                        defender.name(),
                        pairing.defenderDie(),
                        defender.fighter().multiplier()),
                results.chanceOf(Pairing.Result.ATTACKER_WINS),
                results.chanceOf(Pairing.Result.TIE),
                results.chanceOf(Pairing.Result.DEFENDER_WINS),
                fallen.chanceOf(Fallen.ATTACKER),
                fallen.chanceOf(Fallen.DEFENDER));
    }

    // The attacker's mandiblaster fires first, and a figure that is down does no more.
    private static Distribution<Fallen> fallen(
            Duellist attacker, Duellist defender, Distribution<Pairing.Result> results) {
        return blasted(
                defender,
                attacker,
                Fallen.DEFENDER,
                defenderSpare -> blasted(
                        attacker,
                        defender,
                        Fallen.ATTACKER,
                        attackerSpare -> results.then(result -> switch (result) {
                            case ATTACKER_WINS ->
                                defender.beaten(defenderSpare, attacker)
                                        .map(down -> down ? Fallen.DEFENDER : Fallen.NEITHER);
                            case DEFENDER_WINS ->
                                attacker.beaten(attackerSpare, defender)
                                        .map(down -> down ? Fallen.ATTACKER : Fallen.NEITHER);
                            case TIE -> Distribution.certain(Fallen.NEITHER);
                        })));
    }

    private static Distribution<Fallen> blasted(
            Duellist victim, Duellist enemy, Fallen ifDown, Function<Integer, Distribution<Fallen>> otherwise) {
        return victim.beforeFight(enemy.carries(Effect.MANDIBLASTER))
                .then(spare -> spare == Duellist.DOWN ? Distribution.certain(ifDown) : otherwise.apply(spare));
    }
}
