package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.codex.Definition;
import sg40k.codex.VehicleEntry;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Gear;
import sg40k.lists.muster.Item;
import sg40k.lists.muster.Part;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Rule;
import sg40k.wh40k.VehicleProfile;
import sg40k.wh40k.Weapon;

/** Reads one kind of vehicle, with its weapons and cards. */
record VehicleReader(Setting setting, Roles roles, KitReader kit) {
    /** One part, or several where the vehicles stand under a selection that has their profile and crew. */
    List<Part> read(Selection vehicle, List<Group> crew, boolean ridden) {
        List<Selection> each = roles.under(vehicle, Roles.Role.VEHICLE);
        if (each.isEmpty()) {
            return readOne(vehicle, crew, ridden).stream().toList();
        }
        List<Kit> common = roles.under(vehicle, Roles.Role.KIT).stream()
                .flatMap(child -> kit.read(child).stream())
                .toList();
        return each.stream()
                .flatMap(one ->
                        readOne(
                                one.profiles().isEmpty() ? one.with(vehicle.profiles(), one.children()) : one,
                                crew,
                                ridden)
                                .stream())
                .map(part -> part.fitted(common))
                .toList();
    }

    /** A bike or an open craft, as against a transport or a tank. */
    boolean isRidden(Selection vehicle) {
        return read(vehicle, List.of(), true).stream()
                .flatMap(part -> part.vehicle().stream())
                .anyMatch(entry ->
                        entry.profile().transport() == 0 && entry.profile().type() != VehicleProfile.Type.TRACKED);
    }

    /**
     * Nothing, after a warning, if neither the roster nor the codex has a datafax for it.
     *
     * @param crew those that the roster names, for one vehicle
     * @param ridden whether a figure rides it, so that it needs no crew of its own
     */
    private Optional<Part> readOne(Selection vehicle, List<Group> crew, boolean ridden) {
        Optional<Statline> own = vehicle.profiles(Statline.Kind.VEHICLE).findFirst();
        Optional<VehicleEntry> known =
                own.flatMap(datafax -> roles.vehicle(datafax.name())).or(() -> roles.vehicle(vehicle.name()));
        Optional<VehicleProfile> profile = own.isEmpty()
                ? known.map(VehicleEntry::profile)
                : Datafax.profile(
                        own.get(),
                        vehicle.profiles(Statline.Kind.TRANSPORT).findFirst(),
                        known.map(VehicleEntry::profile));
        if (profile.isEmpty()) {
            setting.unknown(
                    vehicle,
                    Set.of(Definition.Kind.VEHICLE),
                    "with no ram strength and armour in the roster it is left out");
            return Optional.empty();
        }
        if (own.isEmpty() && !setting.namesOnly) {
            setting.once(
                    Notice.info(vehicle.name() + " has no datafax in the roster, so the codex's is used"), vehicle);
        }
        List<Kit> usual = known.map(VehicleEntry::kit).orElse(List.of());
        List<Kit> ways = Stream.concat(usual.stream(), known.stream().flatMap(entry -> entry.options().stream()))
                .toList();
        List<Group> aboard = feared(crew.isEmpty() && !ridden ? usualCrew(profile.get(), own, known) : crew, known);
        Part part = Part.of(vehicle.number(), new VehicleEntry(profile.get(), aboard, List.of(), ways));
        Part equipped = equipped(part.fitted(kit.carried(vehicle)), vehicle, usual);
        if (!hasWeapon(equipped.fitted())
                && (hasWeapon(ways) || profile.get().walker().isPresent())) {
            setting.once(Notice.info(vehicle.name() + " has no weapon, since the roster picks none for it"), vehicle);
        }
        return Optional.of(equipped);
    }

    private Part equipped(Part bare, Selection vehicle, List<Kit> usual) {
        List<Kit> fitted = new ArrayList<>();
        List<Item> given = new ArrayList<>();
        for (Selection child : roles.under(vehicle, Roles.Role.KIT)) {
            List<Kit> read =
                    kit.read(child).stream().map(one -> fromCard(one, child)).toList();
            if (child.number() % vehicle.number() != 0) {
                read.forEach(one -> given.add(Item.counted(one, child.number())));
            } else if (isTwinPair(read, child.number() / vehicle.number(), bare)
                    || (child.number() == 2 * vehicle.number() && isSponsonPair(read, vehicle, bare))) {
                fitted.add(read.get(0).times(2));
            } else {
                // Each is a mounting of its own: one may be a pair of sponsons and the next a hull gun.
                Collections.nCopies(Math.min(child.number() / vehicle.number(), Limits.FIGURES), read)
                        .forEach(fitted::addAll);
            }
        }
        // A plain weapon beside a twin-linked pair of its kind is not that pair.
        fitted.sort(Comparator.comparing(one -> !one.twinLinked()));
        if (!hasWeapon(bare.fitted())
                && !hasWeapon(fitted)
                && !hasWeapon(given.stream().map(Item::kit).toList())) {
            fitted.addAll(0, standardWeapons(vehicle, usual));
        }
        if (fitted.stream().noneMatch(one -> Gear.isAid(one) || !one.aids().isEmpty())) {
            boolean walks =
                    bare.vehicle().flatMap(entry -> entry.profile().walker()).isPresent();
            fitted.addAll(
                    setting.namesOnly && walks
                            ? usual.stream().filter(Gear::isAid).toList()
                            : kit.builtInTargeter(vehicle));
        }
        return bare.fitted(fitted).given(given);
    }

    private List<Kit> standardWeapons(Selection vehicle, List<Kit> usual) {
        List<Kit> weapons =
                usual.stream().filter(one -> one.item() instanceof Weapon).toList();
        if (!weapons.isEmpty()) {
            List<String> names =
                    weapons.stream().map(one -> one.item().name()).distinct().toList();
            setting.once(
                    Notice.info(
                            vehicle.name() + " has no weapon in the list, so it has the codex's: " + Words.all(names)),
                    vehicle);
        }
        return weapons;
    }

    /** Two plain selections of a weapon that the datafax has as a twin-linked pair. */
    private static boolean isTwinPair(List<Kit> read, int each, Part vehicle) {
        return each == 2
                && read.size() == 1
                && read.get(0).count() == 1
                && vehicle.vehicle().stream()
                        .flatMap(entry -> entry.mountings(read.get(0).item().name()).stream())
                        .findFirst()
                        .filter(Kit::twinLinked)
                        .isPresent();
    }

    /** In an export, two of a gun are the sponsons if the vehicle's other weapons leave it no other place. */
    private boolean isSponsonPair(List<Kit> read, Selection vehicle, Part bare) {
        if (!setting.namesOnly
                || read.size() != 1
                || read.get(0).count() != 1
                || bare.vehicle().isEmpty()) {
            return false;
        }
        VehicleEntry entry = bare.vehicle().get();
        String gun = read.get(0).item().name();
        Set<Optional<String>> taken = roles.under(vehicle, Roles.Role.KIT).stream()
                .flatMap(child -> kit.read(child).stream())
                .map(other -> other.item().name())
                .filter(name -> !name.equals(gun))
                .flatMap(name -> entry.mountings(name).stream().limit(1))
                .map(Kit::mount)
                .collect(Collectors.toSet());
        List<Optional<String>> free = entry.mountings(gun).stream()
                .filter(way -> !way.twinLinked())
                .map(Kit::mount)
                .filter(mount -> !taken.contains(mount))
                .toList();
        return free.equals(List.of(Optional.of("sponson")));
    }

    /** The gun of a card such as "Heavy Flamer Upgrade" is one more, and never the datafax's pair. */
    private static Kit fromCard(Kit kit, Selection selection) {
        return selection.name().endsWith(" Upgrade")
                        && kit.item() instanceof Weapon
                        && kit.mount().isEmpty()
                ? new Kit(kit.item(), kit.count(), kit.twinLinked(), Optional.of("hull"), kit.ammunition(), kit.aids())
                : kit;
    }

    private static boolean hasWeapon(List<Kit> kit) {
        return kit.stream().anyMatch(one -> one.item() instanceof Weapon);
    }

    /** Fear and terror are the vehicle's own, whoever crews it. */
    private static List<Group> feared(List<Group> crew, Optional<VehicleEntry> known) {
        Set<Rule> dread = known.stream()
                .flatMap(entry -> entry.crew().stream())
                .flatMap(member -> member.rules().stream())
                .filter(rule -> rule == Rule.FEAR || rule == Rule.TERROR)
                .collect(Collectors.toSet());
        return crew.stream().map(member -> member.alsoUnder(dread)).toList();
    }

    /** The codex's crew, unless that is another army's; else so many of the faction's line troopers. */
    private List<Group> usualCrew(VehicleProfile profile, Optional<Statline> own, Optional<VehicleEntry> known) {
        List<Group> crew = known.filter(entry -> setting.unit(entry.name())
                        .filter(unit -> unit.faction().equals(setting.faction))
                        .isPresent())
                .map(VehicleEntry::crew)
                .orElse(List.of());
        if (!crew.isEmpty() || profile.walker().isPresent()) {
            return crew;
        }
        return setting.codex.lineTrooper(setting.faction).stream()
                .map(trooper -> trooper.times(own.map(Datafax::crew).orElse(1)))
                .toList();
    }
}
