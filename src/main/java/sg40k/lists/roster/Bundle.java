package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** Puts together the items that one selection stands for. */
final class Bundle {
    private Bundle() {}

    /** Loads and aims a selection's guns with what came with them. Armour's guns are only packed with it. */
    static List<Kit> assembled(List<Kit> own, List<Kit> below) {
        List<Kit> all = Stream.concat(own.stream(), below.stream()).toList();
        List<Kit> guns = new ArrayList<>(own.stream().filter(Bundle::isGun).toList());
        if (guns.isEmpty() || all.stream().anyMatch(Gear::isSuit)) {
            return all;
        }
        List<Kit> rest = new ArrayList<>();
        for (Kit kit : Stream.concat(own.stream().filter(one -> !isGun(one)), below.stream())
                .toList()) {
            boolean launched = Gear.is(kit, Weapon.Kind.GRENADE) && isLauncher(guns.get(0));
            if (kit.item() instanceof Weapon load && (isAmmunition(kit) || launched)) {
                guns.set(0, Gear.loaded(guns.get(0), load));
            } else if (kit.item() instanceof Equipment aid && Gear.isAid(kit)) {
                guns.replaceAll(gun -> Gear.aimedBy(gun, aid));
            } else {
                rest.add(kit);
            }
        }
        return Stream.concat(guns.stream(), rest.stream()).toList();
    }

    private static boolean isGun(Kit kit) {
        return Gear.isFirearm(kit) || (Gear.is(kit, Weapon.Kind.GRENADE) && isLauncher(kit));
    }

    private static boolean isLauncher(Kit kit) {
        return kit.item().name().contains("Launcher");
    }

    static boolean isAmmunition(Kit kit) {
        return Gear.is(kit, Weapon.Kind.AMMUNITION);
    }
}
