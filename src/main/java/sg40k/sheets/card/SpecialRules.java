package sg40k.sheets.card;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.explain.Derived;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.WeaponClass;

/** Picks the one-line rules that a card needs. */
final class SpecialRules {
    private SpecialRules() {}

    static List<Note> of(Unit unit, List<WeaponRow> weapons, HouseRules house) {
        Set<Note> rules = new LinkedHashSet<>();
        for (Derived<Trait> trait : unit.traits()) {
            rules.add(note(trait.value(), house));
        }
        weapons.forEach(weapon -> weapon.mode().effects().forEach(effect -> rules.add(Note.of(effect))));
        house.on().stream().filter(rule -> touches(rule, unit, weapons)).forEach(rule -> rules.add(Note.of(rule)));
        return List.copyOf(rules);
    }

    private static Note note(Trait trait, HouseRules house) {
        boolean overruled = trait == Trait.POWER_ARMOUR && house.has(HouseRule.ORDINARY_POWER_ARMOUR);
        return new Note(trait.words(), overruled ? "No close combat bonus, by house rule." : trait.rule());
    }

    /** Whether the rule can change anything that this unit does. */
    private static boolean touches(HouseRule rule, Unit unit, List<WeaponRow> weapons) {
        return switch (rule) {
            case QUALITY_ROUNDED_TWICE, QUALITY_AS_PRINTED -> true;
            case ORDINARY_POWER_ARMOUR ->
                figures(unit).anyMatch(figure -> figure.is(Figure.Mark.POWER_ARMOUR))
                        || unit.vehicles().stream()
                                .anyMatch(vehicle -> vehicle.closeCombatShift().isPresent());
            case HEAVY_KILLS -> figures(unit).anyMatch(figure -> figure.wounds().value() > 1);
            case DOUBLE_MONSTERS -> figures(unit).anyMatch(figure -> figure.is(Figure.Mark.MONSTER));
            case ANTI_TANK_STRENGTH ->
                weapons.stream().anyMatch(row -> row.mode().size().isPresent());
            case BATTERIES_TOGETHER -> weapons.stream().anyMatch(row -> row.carried() > 1 && isBattery(row));
            case CLOSE_COMBAT_GRENADES ->
                weapons.stream().anyMatch(row -> row.mode().is(WeaponClass.GRENADE) && !row.ranged());
        };
    }

    private static boolean isBattery(WeaponRow row) {
        return row.ranged()
                && !row.mode().is(WeaponClass.SMALL_ARM)
                && !row.mode().is(WeaponClass.GRENADE);
    }

    private static Stream<Figure> figures(Unit unit) {
        return unit.figures().stream();
    }
}
