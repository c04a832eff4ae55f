package sg40k.convert;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.dice.Die;
import sg40k.explain.Derived;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Firepower;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.WeaponClass;

/** A {@link Mode} being filled in. What is not set does not apply. */
final class ModeDraft {
    private final String name;
    private final Derived<WeaponClass> weaponClass;
    private Optional<Derived<Firepower>> firepower = Optional.empty();
    private int firepowerBonus;
    private Optional<Derived<Die>> impact = Optional.empty();
    private Derived<Boolean> close = Derived.of(false, "it is not fired");
    private Optional<Derived<Integer>> size = Optional.empty();
    private Optional<String> area = Optional.empty();
    private Optional<Derived<Integer>> missiles = Optional.empty();
    private OptionalInt strength = OptionalInt.empty();
    private List<Effect> effects = List.of();
    private boolean blank;

    ModeDraft(String name, Derived<WeaponClass> weaponClass) {
        this.name = name;
        this.weaponClass = weaponClass;
    }

    static ModeDraft from(Mode mode) {
        ModeDraft draft = new ModeDraft(mode.name(), mode.weaponClass());
        draft.firepower = mode.firepower();
        draft.firepowerBonus = mode.firepowerBonus();
        draft.impact = mode.impact();
        draft.close = mode.close();
        draft.size = mode.size();
        draft.area = mode.area();
        draft.missiles = mode.missiles();
        draft.strength = mode.strength();
        draft.effects = mode.effects();
        draft.blank = mode.blank();
        return draft;
    }

    ModeDraft firepower(Derived<Firepower> value) {
        firepower = Optional.of(value);
        return this;
    }

    ModeDraft firepowerBonus(int value) {
        firepowerBonus = value;
        return this;
    }

    ModeDraft impact(Optional<Derived<Die>> value) {
        impact = value;
        return this;
    }

    ModeDraft close(Derived<Boolean> value) {
        close = value;
        return this;
    }

    ModeDraft size(Derived<Integer> value) {
        size = Optional.of(value);
        return this;
    }

    ModeDraft area(Optional<String> radius) {
        area = radius;
        return this;
    }

    ModeDraft missiles(Derived<Integer> counters) {
        missiles = Optional.of(counters);
        return this;
    }

    ModeDraft strength(OptionalInt value) {
        strength = value;
        return this;
    }

    ModeDraft effects(List<Effect> all) {
        effects = all;
        return this;
    }

    ModeDraft blank(boolean unknown) {
        blank = unknown;
        return this;
    }

    Mode done() {
        return new Mode(
                name,
                weaponClass,
                firepower,
                firepowerBonus,
                impact,
                close,
                size,
                area,
                missiles,
                strength,
                effects,
                blank);
    }
}
