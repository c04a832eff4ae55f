package sg40k.lists.definitions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Codex;
import sg40k.codex.Definition.Kind;
import sg40k.codex.VehicleEntry;
import sg40k.explain.Refusal;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Weapon;

/** Reads the names that one definition uses of others, and refuses those that the codex lacks. */
record References(Codex codex, Faction faction) {
    private static final int MOST_ITEMS = 100;

    Profile profile(String name, Cursor line) {
        return codex.profile(name, faction).orElseThrow(() -> unknown(Kind.PROFILE, name, line));
    }

    VehicleEntry vehicle(Cursor line) {
        String name = line.name();
        return codex.vehicle(name, faction).orElseThrow(() -> unknown(Kind.VEHICLE, name, line));
    }

    Weapon weapon(Cursor line) {
        String name = line.name();
        return codex.weapon(name, faction).orElseThrow(() -> unknown(Kind.WARGEAR, name, line));
    }

    /** "2 Guardian", or a bare number for so many of the faction's line troopers. */
    Group crew(Cursor line) {
        int start = line.position();
        String number = line.value();
        if (!number.isEmpty() && line.atClauseEnd()) {
            Group trooper = codex.lineTrooper(faction)
                    .orElseThrow(() -> line.refuse("say who crews it, such as: crew 2 Guardsman"));
            return trooper.times(line.whole(number, "crew"));
        }
        line.backTo(start);
        int count = line.count();
        String name = line.name();
        return codex.crew(name, faction)
                .orElseThrow(() -> unknown(Kind.PROFILE, name, line))
                .times(count);
    }

    /** One clause of kit, such as "sponson 2 Lascannon + Targeter" or "twin-linked Boltgun". */
    List<Kit> kit(Cursor line) {
        Optional<String> mount = mount(line);
        int count = line.count();
        boolean twin = line.take("twin linked");
        List<Kit> named = named(line);
        List<Kit.Load> ammunition = new ArrayList<>(named.get(0).ammunition());
        List<Equipment> aids = new ArrayList<>(named.get(0).aids());
        while (line.take('+')) {
            for (Kit fitted : named(line)) {
                if (fitted.item() instanceof Weapon load) {
                    ammunition.add(Kit.Load.of(load));
                } else if (fitted.item() instanceof Equipment aid) {
                    aids.add(aid);
                } else {
                    throw line.refuse(fitted.item().name() + " cannot be fitted to a weapon");
                }
            }
        }
        List<Kit> all = new ArrayList<>();
        for (Kit kit : named) {
            boolean first = all.isEmpty();
            all.add(new Kit(
                    kit.item(),
                    kit.count() * count * (twin ? 2 : 1),
                    twin || kit.twinLinked(),
                    mount.or(kit::mount),
                    first ? ammunition : kit.ammunition(),
                    first ? aids : kit.aids()));
        }
        return all;
    }

    Refusal unknown(Kind kind, String name, Cursor line) {
        return line.refuse(Codex.unknown(Cursor.shortened(name), codex.suggestions(Set.of(kind), name, faction)));
    }

    /** A "Hull Gun" is no gun on the hull. */
    private Optional<String> mount(Cursor line) {
        int start = line.position();
        boolean known = codex.knows(Set.of(Kind.WARGEAR), line.name());
        line.backTo(start);
        return known
                ? Optional.empty()
                : Vocabulary.MOUNTS.stream().filter(line::take).findFirst();
    }

    private List<Kit> named(Cursor line) {
        String name = line.name();
        List<Kit> kit = codex.kit(name, faction);
        if (kit.size() > MOST_ITEMS || kit.stream().anyMatch(one -> one.count() > MOST_ITEMS)) {
            throw line.refuse(Cursor.shortened(name) + " stands for more than " + MOST_ITEMS + " items");
        }
        if (kit.isEmpty()) {
            throw unknown(Kind.WARGEAR, name, line);
        }
        return kit;
    }
}
