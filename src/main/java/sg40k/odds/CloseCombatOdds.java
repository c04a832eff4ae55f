package sg40k.odds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.explain.Words;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.Vehicle;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.assault.Fighter;
import sg40k.stargrunt.assault.Pairing;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Origin;

/**
 * The first round of a close combat, one figure against one.
 *
 * @param bouts each kind of attacker against each kind of defender, the most numerous first
 * @param impossible why there are none
 * @param notes what else bears on the fight, and is not in these odds
 */
public record CloseCombatOdds(List<Bout> bouts, Optional<String> impossible, List<String> notes) {
    /** A fighter as it rolls: its die after every shift, and what the roll is multiplied by. */
    public record Side(String name, Die die, int multiplier) {}

    public record Bout(
            Side attacker, Side defender, BigFraction attackerWins, BigFraction tie, BigFraction defenderWins) {}

    private record Kind(String name, Fighter fighter, boolean masked) {}

    public static CloseCombatOdds of(Fighter attacker, Fighter defender, boolean covered) {
        Bout bout = bout(new Kind("Attacker", attacker, false), new Kind("Defender", defender, false), covered);
        return new CloseCombatOdds(List.of(bout), Optional.empty(), List.of());
    }

    /** Covered means that the defender is in cover or in position. */
    public static CloseCombatOdds of(Unit attacker, Unit defender, boolean covered, HouseRules rules) {
        for (Unit unit : List.of(attacker, defender)) {
            if (kinds(unit, rules).isEmpty()) {
                String why = unit.vehicles().isEmpty()
                        ? " cannot fight, and its figures die if they are made to"
                        : " is a vehicle, and of vehicles only walkers fight";
                return new CloseCombatOdds(List.of(), Optional.of(unit.label() + why), List.of());
            }
        }
        List<Bout> bouts = new ArrayList<>();
        for (Kind one : kinds(attacker, rules)) {
            kinds(defender, rules).forEach(other -> bouts.add(bout(one, other, covered)));
        }
        List<String> notes = new ArrayList<>(notes(attacker));
        notes.addAll(notes(defender));
        return new CloseCombatOdds(
                bouts, Optional.empty(), notes.stream().distinct().toList());
    }

    static Distribution<Pairing.Result> results(Pairing pairing) {
        Die attacker = pairing.attackerDie();
        Die defender = pairing.defenderDie();
        return Distribution.of(
                dice -> pairing.result(dice.roll(attacker, "Attacker"), dice.roll(defender, "Defender")));
    }

    private static Bout bout(Kind attacker, Kind defender, boolean covered) {
        Pairing pairing = Pairing.firstRound(attacker.fighter(), defender.fighter(), covered, attacker.masked());
        Distribution<Pairing.Result> results = results(pairing);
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
                results.chanceOf(Pairing.Result.DEFENDER_WINS));
    }

    private static List<Kind> kinds(Unit unit, HouseRules rules) {
        Die quality = unit.quality().value();
        List<Figure> figures = new ArrayList<>(unit.figures());
        figures.sort(Comparator.comparingInt(figure -> -figure.count()));
        List<Kind> kinds = new ArrayList<>();
        for (Figure figure : figures) {
            if (!figure.is(Figure.Mark.CANNOT_FIGHT)) {
                Fighter fighter = Fighter.of(FigureState.fresh(figure, new Origin(unit.id(), 0)), quality, rules);
                kinds.add(new Kind(figure.name(), fighter, carries(figure.weapons(), Effect.BANSHEE_MASK)));
            }
        }
        for (Vehicle vehicle : unit.vehicles()) {
            if (vehicle.closeCombatShift().isPresent()) {
                kinds.add(new Kind(vehicle.name(), Fighter.of(vehicle, quality, rules), false));
            }
        }
        return kinds.stream().distinct().toList();
    }

    private static List<String> notes(Unit unit) {
        List<String> notes = new ArrayList<>();
        for (Figure figure : unit.figures()) {
            List<String> ways = new ArrayList<>();
            figure.saves().forEach(save -> ways.add("its " + save.name() + " (" + save.score() + "+)"));
            if (figure.wounds().value() > 1) {
                ways.add("spending a spare wound (it has " + (figure.wounds().value() - 1) + ")");
            }
            if (figure.is(Figure.Mark.CANNOT_FIGHT)) {
                notes.add(figure.name() + " cannot fight, and dies if made to.");
            } else if (!ways.isEmpty()) {
                notes.add(figure.name() + " stays up after losing by " + Words.any(ways) + " (our extension).");
            }
            if (carries(figure.weapons(), Effect.MANDIBLASTER)) {
                notes.add(figure.name() + " also has a mandiblaster. " + Effect.MANDIBLASTER.rule());
            }
        }
        if (!unit.vehicles().isEmpty()) {
            notes.add("A walker that loses is not down, but takes a hit on its side armour (our extension).");
        }
        return notes;
    }

    private static boolean carries(List<Weapon> weapons, Effect effect) {
        return weapons.stream().anyMatch(weapon -> weapon.has(effect));
    }
}
