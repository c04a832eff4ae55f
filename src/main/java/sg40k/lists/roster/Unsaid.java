package sg40k.lists.roster;

import java.util.List;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/**
 * An export leaves out the kit that a roster has only as profiles. This finds it among the codex's usual kit.
 *
 * @param listed what the export gives the figure itself
 */
record Unsaid(Setting setting, List<Kit> listed) {
    List<Kit> of(List<Kit> usual) {
        boolean packed =
                usual.stream().anyMatch(this::packsWeapons) && listed.stream().noneMatch(Gear::isTerminatorArmour);
        return usual.stream()
                .filter(kit -> listed.stream()
                        .noneMatch(
                                other -> other.item().name().equals(kit.item().name())))
                .filter(kit -> isPartOfItself(kit) || (packed && isPacked(kit)) || isHandWeaponOfItsOwn(kit))
                .toList();
    }

    /** Its usual suit and the targeter in it, unless it has another; and any field, aura or special gear. */
    private boolean isPartOfItself(Kit kit) {
        if (Gear.isSuit(kit) || Gear.isAid(kit)) {
            return listed.stream().noneMatch(Gear::isSuit);
        }
        return kit.item() instanceof Armour || Gear.is(kit, Equipment.Use.OTHER);
    }

    /** A Marine's armour holds his pistol and grenades, and a loyal one's his boltgun too. */
    private boolean isPacked(Kit kit) {
        return Gear.is(kit, Weapon.Kind.PISTOL)
                || Gear.is(kit, Weapon.Kind.GRENADE)
                || (isLoyal() && Gear.is(kit, Weapon.Kind.BASIC));
    }

    /** Such as a daemon's or a hero's blade, where the entry names no hand weapon for anyone. */
    private boolean isHandWeaponOfItsOwn(Kit kit) {
        return Gear.is(kit, Weapon.Kind.CLOSE_COMBAT)
                && (setting.namesake().isPresent() || listed.stream().noneMatch(Gear::isFirearm))
                && !setting.namesAHandWeapon;
    }

    private boolean packsWeapons(Kit kit) {
        return kit.item() instanceof Armour armour
                && (armour.kind() == Armour.Kind.POWER || (isLoyal() && armour.kind() == Armour.Kind.OTHER));
    }

    private boolean isLoyal() {
        return setting.faction.race() == Faction.Race.SPACE_MARINES;
    }
}
