package sg40k.stargrunt.hazards;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Die;
import sg40k.explain.Derived;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Mode;

/**
 * Anything that strikes each figure in an area: a shell, a grenade, a mine, flames.
 *
 * @param size what multiplies its impact against vehicles
 */
public record Blast(String name, Optional<Die> impact, Optional<Die> vehicleImpact, int size, List<Effect> effects) {
    public static final Blast GENERAL_PURPOSE = plain("General-purpose shell", Die.D8);
    public static final Blast ANTI_PERSONNEL = shell("Anti-personnel shell", Die.D12, Die.D8, 1);
    public static final Blast ANTI_ARMOUR = shell("Anti-armour shell", Die.D6, Die.D12, 2);
    public static final Blast SMOKE = new Blast("Smoke", Optional.empty(), Optional.empty(), 1, List.of(Effect.SMOKE));
    public static final Blast SHRIEKER_VICTIM = plain("Shrieker victim's 2\" burst", Die.D6);
    public static final Blast FALLING_AIRCRAFT = plain("Falling aircraft's 6\" burst", Die.D8);

    /** Stargrunt's own warheads, the usual one first. */
    public static final List<Blast> WARHEADS = List.of(GENERAL_PURPOSE, ANTI_PERSONNEL, ANTI_ARMOUR, SMOKE);

    private static final List<Effect> LINGERING =
            List.of(Effect.BLIND, Effect.CHOKE, Effect.SMOKE, Effect.TANGLEFOOT, Effect.RADIATION);
    private static final List<Effect> CLEARING = List.of(Effect.BLIND, Effect.CHOKE, Effect.SMOKE);

    public Blast {
        effects = List.copyOf(effects);
    }

    public static Blast of(Mode mode) {
        Optional<Die> impact = mode.impact().map(Derived::value);
        return new Blast(
                mode.name(), impact, impact, mode.size().map(Derived::value).orElse(1), mode.effects());
    }

    /** One that strikes figures and vehicles alike. */
    public static Blast plain(String name, Die impact) {
        return shell(name, impact, impact, 1);
    }

    /** What a grenade with this effect leaves on the table. */
    public static Blast grenade(Effect effect) {
        Optional<Die> impact = effect == Effect.RADIATION ? Optional.of(Die.D10) : Optional.empty();
        return new Blast(effect.words(), impact, impact, 1, List.of(effect));
    }

    private static Blast shell(String name, Die impact, Die vehicleImpact, int size) {
        return new Blast(name, Optional.of(impact), Optional.of(vehicleImpact), size, List.of());
    }

    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    /** Whether it does anything to those caught in it. */
    public boolean strikes() {
        return impact.isPresent()
                || vehicleImpact.isPresent()
                || effects.stream().anyMatch(Fumes.HARMFUL::contains);
    }

    /** Whether it leaves a cloud or a marked area on the table. */
    public boolean lingers() {
        return effects.stream().anyMatch(LINGERING::contains);
    }

    /** Whether what it leaves may clear at a turn's end. */
    public boolean clears() {
        return effects.stream().anyMatch(CLEARING::contains);
    }
}
