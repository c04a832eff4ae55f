package sg40k.convert;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sg40k.explain.Derived;
import sg40k.explain.Words;
import sg40k.stargrunt.Extra;
import sg40k.stargrunt.WeaponClass;
import sg40k.wh40k.Amount;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** The missile counters that a launcher starts with, and what more of them cost. */
final class MissileRule {
    /** What a launcher has when the list names no type. */
    static final List<Kit.Load> FRAG_AND_KRAK =
            List.of(standard("Frag Missile", 4, Amount.of(1)), standard("Krak Missile", 8, new Amount(1, 10, 0)));

    private static final int SET = 3;
    private static final int POINTS_PER_SET = 5;
    private static final Derived<Integer> FIRST_SET = Derived.of(SET, "three of each type taken");

    private MissileRule() {}

    /** A launcher that is its own missile. Anything but a missile is left as it is. */
    static Use counted(Use use) {
        return holding(use, FIRST_SET);
    }

    static Use counted(Use use, Kit.Load load, int launchers, Worksheet sheet) {
        if (!use.mode().is(WeaponClass.MISSILE)) {
            return use;
        }
        Derived<Integer> counters = FIRST_SET;
        if (load.extraSets() > 0) {
            counters = counters.then(SET + SET * load.extraSets(), SET * load.extraSets() + " more bought");
            buy(use.mode().name(), load.extraSets() * launchers, sheet);
        }
        return holding(use, load.chosen().isPresent() ? chosen(counters, load, sheet) : counters);
    }

    private static Derived<Integer> chosen(Derived<Integer> owned, Kit.Load load, Worksheet sheet) {
        int chosen = load.chosen().orElseThrow();
        if (chosen > owned.value()) {
            sheet.warn("the list brings " + chosen + " of " + load.type().name() + " but has only " + owned.value()
                    + ". Buy more, at " + POINTS_PER_SET + " points for three, or bring fewer.");
            return owned;
        }
        return owned.then(chosen, "the list brings " + chosen);
    }

    private static void buy(String type, int sets, Worksheet sheet) {
        Derived<BigDecimal> points = Derived.of(
                BigDecimal.valueOf((long) sets * POINTS_PER_SET),
                Words.count(sets, "set") + " of three at " + POINTS_PER_SET + " points");
        sheet.buy(Extra.Kind.MISSILES, "Extra " + type + " counter", sets * SET, points, List.of());
    }

    private static Use holding(Use use, Derived<Integer> counters) {
        return use.mode().is(WeaponClass.MISSILE)
                ? use.as(ModeDraft.from(use.mode()).missiles(counters).done())
                : use;
    }

    private static Kit.Load standard(String name, int strength, Amount damage) {
        Weapon.Mode line = new Weapon.Mode(
                name,
                OptionalInt.empty(),
                Optional.of(Amount.of(strength)),
                Optional.of(damage),
                0,
                Optional.empty(),
                Set.of());
        return Kit.Load.of(new Weapon(name, Weapon.Kind.AMMUNITION, List.of(line), false, Optional.empty()));
    }
}
