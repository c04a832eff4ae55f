package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** A piece of kit as a list words it, before it is known how many will carry it. */
final class Wanted {
    /** How many slashes stand before it in its entry: they may part one copy's kit from the next one's. */
    final int slashes;

    final boolean plural;
    Kit kit;
    OptionalInt count;
    boolean forAll;

    /** Whether only its unit's name gives it, as "Mortar Squad" does, so that a later count stands in its place. */
    boolean implied;

    /** Whether the ammunition is the list's, and no longer the codex's. */
    private boolean loaded;

    Wanted(Kit kit, OptionalInt count, boolean plural, int slashes) {
        this.kit = kit;
        this.count = count;
        this.plural = plural;
        this.slashes = slashes;
    }

    /** What one carrier has, if the count is each carrier's. */
    Kit apiece() {
        return kit.times(kit.count() * count.orElse(1));
    }

    boolean firesMissiles() {
        return Gear.firesMissiles(kit);
    }

    void mountOn(String mount) {
        kit = new Kit(kit.item(), kit.count(), kit.twinLinked(), Optional.of(mount), kit.ammunition(), kit.aids());
    }

    /** @param pairs whether the count, if any, is of pairs */
    void link(boolean pairs) {
        int guns = pairs && !kit.twinLinked() ? kit.count() * 2 : kit.count();
        kit = new Kit(kit.item(), guns, true, kit.mount(), kit.ammunition(), kit.aids());
    }

    void load(Weapon ammunition) {
        kit = Gear.loaded(loaded ? kit : Gear.withLoads(kit, List.of()), ammunition);
        loaded = true;
    }

    /** Changes the ammunition that was named last, and says whether there is any. */
    boolean changeLoad(UnaryOperator<Kit.Load> change) {
        List<Kit.Load> loads = new ArrayList<>(kit.ammunition());
        if (loaded) {
            loads.set(loads.size() - 1, change.apply(loads.get(loads.size() - 1)));
            kit = Gear.withLoads(kit, loads);
        }
        return loaded;
    }

    Wanted copy() {
        Wanted copy = new Wanted(kit, count, plural, slashes);
        copy.forAll = forAll;
        copy.loaded = loaded;
        return copy;
    }
}
