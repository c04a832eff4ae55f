package sg40k.lists.muster;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** What one figure or vehicle carries so far, and which of it is standard kit that may yet be replaced. */
final class Kitbag {
    private record Held(Kit kit, boolean standard) {}

    private final List<Held> held;
    private final boolean itemised;

    Kitbag(List<Kit> standard, Set<String> removed, boolean itemised) {
        this.itemised = itemised;
        held = new ArrayList<>();
        for (Kit kit : standard) {
            if (!removed.contains(kit.item().name())) {
                held.add(new Held(kit, true));
            }
        }
    }

    Kitbag(Kitbag other) {
        held = new ArrayList<>(other.held);
        itemised = other.itemised;
    }

    List<Kit> kit() {
        return held.stream().map(Held::kit).toList();
    }

    boolean has(Predicate<Kit> sort) {
        return held.stream().anyMatch(one -> sort.test(one.kit()));
    }

    boolean hasStandard(Predicate<Kit> sort) {
        return held.stream().anyMatch(one -> one.standard() && sort.test(one.kit()));
    }

    /** How many such things the list has given it. */
    long given(Predicate<Kit> sort) {
        return held.stream()
                .filter(one -> !one.standard() && sort.test(one.kit()))
                .count();
    }

    /** Adds to its standard kit, unless it has the like. */
    void issue(Kit kit) {
        if (!has(own -> Gear.same(own, kit) || (Gear.isSuit(own) && Gear.isSuit(kit)))) {
            held.add(new Held(kit, true));
        }
    }

    /** Adds what the list gives it. A typed list that names standard kit only restates it. */
    void add(Kit kit) {
        for (int at = 0; at < held.size(); at++) {
            Held own = held.get(at);
            if (Gear.same(own.kit(), kit) && own.kit().mount().equals(kit.mount())) {
                boolean restated = (own.standard() && !itemised) || (itemised && kit.item() instanceof Armour);
                if (restated) {
                    held.set(at, new Held(restate(own.kit(), kit), false));
                    return;
                }
                if (own.kit().times(1).equals(kit.times(1))) {
                    held.set(at, new Held(kit.times(own.kit().count() + kit.count()), false));
                    return;
                }
            }
        }
        held.add(new Held(kit, false));
    }

    /** Takes away standard kit of a sort, and says what went. */
    List<String> drop(Predicate<Kit> sort) {
        List<String> names = new ArrayList<>();
        held.removeIf(one -> one.standard()
                && sort.test(one.kit())
                && names.add(one.kit().item().name()));
        return names;
    }

    /** Loads every weapon of a sort, and says whether it has one. */
    boolean load(Weapon ammunition, Predicate<Kit> launcher) {
        held.replaceAll(
                one -> launcher.test(one.kit()) ? new Held(Gear.loaded(one.kit(), ammunition), one.standard()) : one);
        return has(launcher);
    }

    /** Named ammunition stands in place of the standard load. */
    private static Kit restate(Kit standard, Kit stated) {
        List<Kit.Load> loads = stated.ammunition().isEmpty() ? standard.ammunition() : stated.ammunition();
        List<Equipment> aids = Gear.joined(standard, stated).aids();
        return new Kit(
                stated.item(),
                Math.max(standard.count(), stated.count()),
                stated.twinLinked(),
                standard.mount(),
                loads,
                aids);
    }
}
