package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
        listed.forEach(one -> items.add(share(one)));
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

    private Item share(Listed one) {
        Selection selection = one.selection();
        Kit kit = one.kit();
        boolean free = selection.points().signum() == 0;
        if (selection.number() != party.number()) {
            return Item.counted(kit, selection.number());
        }
        if (Labels.isForAll(selection.name()) || isForTheWholeBrood(one)) {
            return Item.each(kit);
        }
        if (Gear.isSpecialOrHeavy(kit) && !(free && isUsual(kit) && heads(false) > 2L * party.number())) {
            return Item.counted(kit, selection.number());
        }
        if (one.bundle().stream().anyMatch(SquadKit::isAlwaysForAll)
                || (free && isUsual(kit) && !isOneOfSeveralChoices(kit))) {
            boolean standard = free && (setting.detailed || isUsual(kit));
            return standard ? Item.standard(kit) : Item.each(kit);
        }
        boolean undecided = party.number() == 1
                && !isUsual(kit)
                && (Gear.is(kit, Weapon.Kind.BASIC) || !(kit.item() instanceof Weapon));
        return undecided ? Item.unstated(kit) : Item.counted(kit, selection.number());
    }

    private static boolean isAlwaysForAll(Kit kit) {
        return kit.item() instanceof Armour || Gear.is(kit, Weapon.Kind.GRENADE) || Gear.is(kit, Equipment.Use.JUMP);
    }

    /** Biomorphs and Marks of Chaos are bought for a whole unit. */
    private boolean isForTheWholeBrood(Listed one) {
        return one.selection().name().startsWith("Mark of")
                || one.selection().profiles().stream()
                        .anyMatch(profile -> profile.type().startsWith("Biomorph"))
                || (setting.faction.race() == Faction.Race.TYRANIDS && one.kit().item() instanceof Equipment);
    }

    /** Whether the codex issues it to the rank and file; of a unit that it lacks, any ordinary weapon may be. */
    private boolean isUsual(Kit kit) {
        List<Kit> usual = parts.stream()
                .filter(part -> !leads(part))
                .flatMap(part -> Stream.concat(
                        part.usual().stream(),
                        setting.detailed
                                ? Stream.empty()
                                : part.figure().stream().flatMap(figure -> figure.kit().stream())))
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
