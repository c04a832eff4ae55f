package sg40k.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.explain.Words;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Unit;

/** What goes into the odds of a close combat, in words. */
final class CloseCombatNotes {
    private CloseCombatNotes() {}

    static List<String> of(Unit attacker, Unit defender, boolean covered) {
        List<String> notes = new ArrayList<>();
        if (covered) {
            notes.add("The defender's die is up one for cover or position.");
        }
        effect(notes, attacker, Effect.BANSHEE_MASK);
        for (Unit unit : List.of(attacker, defender)) {
            effect(notes, unit, Effect.MANDIBLASTER);
            if (fearsMeltaBombs(unit.equals(attacker) ? defender : attacker)) {
                effect(notes, unit, Effect.MELTA_BOMB);
            }
            unit.figures().forEach(figure -> staying(figure).ifPresent(notes::add));
            if (!unit.vehicles().isEmpty()) {
                notes.add(
                        "A walker that loses takes a hit on its side armour, and falls if that knocks it out (our extension).");
            }
        }
        return notes.stream().distinct().toList();
    }

    private static boolean fearsMeltaBombs(Unit unit) {
        return !unit.vehicles().isEmpty()
                || unit.figures().stream().anyMatch(figure -> figure.is(Figure.Mark.POWER_ARMOUR));
    }

    private static void effect(List<String> notes, Unit unit, Effect effect) {
        if (unit.weapons().stream().anyMatch(weapon -> weapon.has(effect))) {
            notes.add(effect.words() + ": " + effect.rule());
        }
    }

    private static Optional<String> staying(Figure figure) {
        if (figure.is(Figure.Mark.CANNOT_FIGHT)) {
            return Optional.of(figure.name() + " cannot fight, and dies if made to.");
        }
        List<String> ways = new ArrayList<>();
        figure.saves().forEach(save -> ways.add("its " + save.name() + " (" + save.score() + "+)"));
        if (figure.wounds().value() > 1) {
            ways.add("spending a spare wound, of which it has "
                    + Words.number(figure.wounds().value() - 1));
        }
        return ways.isEmpty()
                ? Optional.empty()
                : Optional.of(figure.name() + " stays up after losing by " + Words.any(ways) + " (our extension).");
    }
}
