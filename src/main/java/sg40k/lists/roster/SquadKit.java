package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sg40k.lists.muster.Gear;
import sg40k.lists.muster.Item;
import sg40k.lists.muster.Part;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Wargear;
import sg40k.wh40k.Weapon;

/** Decides what a squad's own selections mean: under a squad, a number of 1 may be for everyone or for one. */
final class SquadKit {
    private record Listed(Selection selection, Kit kit, List<Kit> bundle) {}

    private final Setting setting;
    private final KitReader reader;
    private final Selection party;
    private final List<Part> parts;
    private final List<Listed> listed = new ArrayList<>();

    /** The parts are those of the whole party, which may stand for several identical teams. */
    SquadKit(Setting setting, KitReader reader, Selection party, List<Selection> kit, List<Part> parts) {
        this.setting = setting;
        this.reader = reader;
        this.party = party;
        this.parts = parts;
        for (Selection selection : kit) {
            List<Kit> bundle = reader.read(selection);
            bundle.forEach(one -> listed.add(new Listed(selection, one, bundle)));
        }
    }

    List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Kit kit : reader.carried(party)) {
            items.add(Gear.isSpecialOrHeavy(kit) ? Item.counted(kit, party.number()) : Item.standard(kit));
        }
        if (setting.namesOnly && listed.stream().map(Listed::kit).noneMatch(Gear::isSpecialOrHeavy)) {
            // A field gun's entry is the gun.
            KitReader.named(party.name(), setting).stream()
                    .filter(Gear::isSpecialOrHeavy)
                    .forEach(gun -> items.add(Item.counted(gun, party.number())));
        }
        for (Listed one : listed) {
            Item item = share(one);
            Kit chief = chief(one.bundle());
            if (item.share() != Item.Share.COUNTED) {
                items.add(item);
            } else if (one.kit().equals(chief)) {
                items.add(item.with(one.bundle().stream()
                        .filter(other -> !other.equals(chief))
                        .toList()));
            }
        }
        // What is free and marked for the squad is not a second set, where the squad's armour lists it too.
        List<Wargear> marked = listed.stream()
                .filter(one -> Labels.isForAll(one.selection().name())
                        && one.selection().points().signum() == 0)
                .map(one -> one.kit().item())
                .toList();
        items.removeIf(item -> item.share() == Item.Share.STANDARD
                && marked.contains(item.kit().item()));
        return items;
    }

    /** What is picked together goes to one figure, who is chosen for the biggest weapon of it. */
    private static Kit chief(List<Kit> bundle) {
        return bundle.stream()
                .max(Comparator.comparing(Gear::isSpecialOrHeavy).thenComparing(kit -> kit.item() instanceof Weapon))
                .orElseThrow();
    }

    private Item share(Listed one) {
        Selection selection = one.selection();
        Kit chief = chief(one.bundle());
        boolean free = selection.points().signum() == 0;
        if (selection.number() != party.number()) {
            return Item.counted(one.kit(), selection.number());
        }
        if (Labels.isForAll(selection.name()) || isForTheWholeBrood(one)) {
            return setting.namesOnly && isUsual(one.kit()) ? Item.standard(one.kit()) : Item.each(one.kit());
        }
        boolean issued = Gear.isSpecialOrHeavy(chief)
                ? free && isUsual(chief) && heads(false) > 2L * party.number()
                : isAlwaysForAll(one.bundle())
                        || (free && (isUsual(chief) || isOnlyGun(chief)) && !isOneOfSeveralChoices(chief));
        if (issued) {
            return free && (!setting.namesOnly || isUsual(one.kit())) ? Item.standard(one.kit()) : Item.each(one.kit());
        }
        boolean undecided = party.number() == 1
                && one.bundle().size() == 1
                && !isUsual(chief)
                && (Gear.is(chief, Weapon.Kind.BASIC) || !(chief.item() instanceof Weapon));
        return undecided ? Item.unstated(one.kit()) : Item.counted(one.kit(), selection.number());
    }

    /** Armour, grenades and jump packs are, with whatever is packed with them; a shield beside a weapon is not. */
    private static boolean isAlwaysForAll(List<Kit> bundle) {
        return bundle.stream().allMatch(kit -> kit.item() instanceof Armour)
                || bundle.stream()
                        .anyMatch(kit -> Gear.isSuit(kit)
                                || Gear.is(kit, Weapon.Kind.GRENADE)
                                || Gear.is(kit, Equipment.Use.JUMP));
    }

    /** A pistol that costs nothing, where the squad has no other gun to carry. */
    private boolean isOnlyGun(Kit kit) {
        return !setting.namesOnly
                && Gear.is(kit, Weapon.Kind.PISTOL)
                && listed.stream()
                                .filter(other -> Gear.isFirearm(other.kit()) && !Gear.isSpecialOrHeavy(other.kit()))
                                .count()
                        == 1;
    }

    /** Biomorphs and Marks of Chaos are bought for a whole unit. */
    private boolean isForTheWholeBrood(Listed one) {
        return one.selection().name().startsWith("Mark of")
                || one.selection().profiles().stream()
                        .anyMatch(profile -> profile.type().startsWith("Biomorph"))
                || (setting.faction.race() == Faction.Race.TYRANIDS
                        && (!(one.kit().item() instanceof Weapon) || areArmed()));
    }

    /** Whether the codex issues it to the rank and file; of a unit that it lacks, any ordinary weapon may be. */
    private boolean isUsual(Kit kit) {
        List<Kit> usual = parts.stream()
                .filter(part -> !leads(part))
                .flatMap(part -> part.usual().stream())
                .toList();
        if (usual.isEmpty() && setting.known.isEmpty()) {
            return !Gear.isSpecialOrHeavy(kit);
        }
        return usual.stream()
                .anyMatch(other -> other.item().name().equals(kit.item().name()));
    }

    /** One power fist beside four chainfists, among five figures, is one figure's. */
    private boolean isOneOfSeveralChoices(Kit kit) {
        boolean handWeapon = Gear.is(kit, Weapon.Kind.CLOSE_COMBAT);
        long all = listed.stream()
                .filter(other ->
                        handWeapon ? Gear.is(other.kit(), Weapon.Kind.CLOSE_COMBAT) : Gear.isFirearm(other.kit()))
                .mapToLong(other -> other.selection().number())
                .sum();
        boolean counted = listed.stream().anyMatch(other -> other.selection().number() > party.number());
        return kit.item() instanceof Weapon && counted && (all == heads(true) || all == heads(false));
    }

    private boolean areArmed() {
        return parts.stream()
                .flatMap(part -> part.figure().stream())
                .flatMap(figure -> figure.kit().stream())
                .anyMatch(kit -> kit.item() instanceof Weapon);
    }

    private long heads(boolean withLeaders) {
        return parts.stream()
                .filter(part -> withLeaders || !leads(part))
                .mapToLong(Part::count)
                .sum();
    }

    static boolean leads(Part part) {
        return part.figure()
                .filter(figure -> figure.leader() || figure.character())
                .isPresent();
    }
}
