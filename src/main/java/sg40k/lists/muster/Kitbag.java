package sg40k.lists.muster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** What one figure or vehicle carries so far, and which of it is standard kit that may yet be replaced. */
final class Kitbag {
    /** How a carrier came by an item, which decides what may replace it. */
    enum Source {
        STANDARD,
        /** The list gives it to each of several. */
        GENERAL,
        COUNTED
    }

    private record Held(Kit kit, Source source) {
        boolean standard() {
            return source == Source.STANDARD;
        }
    }

    private final List<Held> held;
    private final boolean itemised;

    Kitbag(List<Kit> standard, Set<String> removed, boolean itemised) {
        this.itemised = itemised;
        held = new ArrayList<>();
        for (Kit kit : standard) {
            if (!removed.contains(kit.item().name())) {
                held.add(new Held(kit, Source.STANDARD));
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

    Optional<Kit> standard(Predicate<Kit> sort) {
        return held.stream().filter(Held::standard).map(Held::kit).filter(sort).findFirst();
    }

    /** How many such things have been counted out to it. */
    long counted(Predicate<Kit> sort) {
        return held.stream()
                .filter(one -> one.source() == Source.COUNTED && sort.test(one.kit()))
                .count();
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
            held.add(new Held(kit, Source.STANDARD));
        }
    }

    /** Adds what the list gives it. A typed list that names standard kit only restates it. */
    void add(Kit kit, Source source) {
        for (int at = 0; at < held.size(); at++) {
            Held own = held.get(at);
            if (Gear.same(own.kit(), kit) && own.kit().mount().equals(kit.mount())) {
                boolean restated = (own.standard() && !itemised)
                        || (itemised && (kit.item() instanceof Armour || Gear.isAid(kit)));
                if (restated) {
                    held.set(at, new Held(restate(own.kit(), kit), source));
                    return;
                }
                if (own.kit().times(1).equals(kit.times(1))) {
                    held.set(at, new Held(kit.times(own.kit().count() + kit.count()), source));
                    return;
                }
            }
        }
        held.add(new Held(kit, source));
    }

    /** Takes away kit of a sort that it came by in this way, and says what went. */
    List<String> drop(Source source, Predicate<Kit> sort) {
        Predicate<Held> goes = one -> one.source() == source && sort.test(one.kit());
        List<String> names =
                held.stream().filter(goes).map(one -> one.kit().item().name()).toList();
        held.removeIf(goes);
        return names;
    }

    /** Loads every weapon of a sort, and says whether it has one. */
    boolean load(Weapon ammunition, Predicate<Kit> launcher) {
        held.replaceAll(
                one -> launcher.test(one.kit()) ? new Held(Gear.loaded(one.kit(), ammunition), one.source()) : one);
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
