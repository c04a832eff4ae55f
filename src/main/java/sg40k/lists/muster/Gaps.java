package sg40k.lists.muster;

import java.util.List;
import java.util.stream.Stream;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** What a roster has left a figure without, judged against the codex's usual kit for it. */
record Gaps(Kitbag bag, List<Kit> usual) {
    /** Issues what is missing, and gives back what is worth a notice. */
    List<Kit> fill(boolean unitHasBigGun) {
        List<Kit> missing = Stream.concat(
                        armour(), weapons().filter(kit -> !(unitHasBigGun && Gear.isSpecialOrHeavy(kit))))
                .filter(kit -> !bag.has(own -> Gear.same(own, kit)))
                .toList();
        missing.forEach(bag::issue);
        // No roster lists a creature's own claws.
        if (!bag.has(kit -> Gear.is(kit, Weapon.Kind.CLOSE_COMBAT))) {
            usual.stream().filter(Gear::isNatural).forEach(bag::issue);
        }
        return missing;
    }

    /** A suit comes with its targeter. */
    private Stream<Kit> armour() {
        boolean suit = usual.stream().anyMatch(Gear::isSuit);
        if (bag.has(kit -> suit ? Gear.isSuit(kit) : kit.item() instanceof Armour)) {
            return Stream.empty();
        }
        return usual.stream().filter(kit -> kit.item() instanceof Armour || (suit && Gear.isAid(kit)));
    }

    /** A figure with a gun, or with a hand weapon that is not its usual one, has been armed by choice. */
    private Stream<Kit> weapons() {
        boolean armed = bag.has(kit -> Gear.isFirearm(kit)
                || (Gear.is(kit, Weapon.Kind.CLOSE_COMBAT)
                        && usual.stream().noneMatch(other -> Gear.same(other, kit))));
        return usual.stream()
                .filter(kit -> !armed
                        && !Gear.isNatural(kit)
                        && (Gear.isFirearm(kit) || Gear.is(kit, Weapon.Kind.CLOSE_COMBAT)));
    }
}
