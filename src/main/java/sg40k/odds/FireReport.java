package sg40k.odds;

import java.util.List;
import java.util.Optional;
import sg40k.explain.Words;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.WeaponClass;
import sg40k.stargrunt.fire.Situation;
import sg40k.stargrunt.state.UnitState;

/**
 * One unit's fire at another: every way to fire in brief, and one of them in full.
 *
 * @param odds absent when the chosen way has no odds, and then {@code chosen} says why
 */
public record FireReport(
        UnitState firer,
        UnitState target,
        Situation situation,
        List<Prospect> ways,
        Prospect chosen,
        Optional<FireOdds> odds) {
    public static FireReport of(
            UnitState firer, UnitState target, Situation situation, List<Prospect> ways, Prospect chosen) {
        Optional<FireOdds> odds = chosen instanceof Prospect.Chance chance
                ? Optional.of(Odds.of(chance.attack(), target))
                : Optional.empty();
        return new FireReport(firer, target, situation, List.copyOf(ways), chosen, odds);
    }

    /** A sentence that names the firer's artillery and thrown grenades, if it has any. */
    public static Optional<String> leftOut(Unit firer) {
        List<String> names = firer.weapons().stream()
                .filter(weapon -> weapon.modes().stream().anyMatch(FireReport::isLobbed))
                .map(Weapon::name)
                .distinct()
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("These odds are for direct fire, and leave out " + Words.all(names) + ".");
    }

    private static boolean isLobbed(Mode mode) {
        return mode.is(WeaponClass.ARTILLERY)
                || (mode.is(WeaponClass.GRENADE) && mode.firepower().isPresent() && !mode.has(Effect.MELTA_BOMB));
    }
}
