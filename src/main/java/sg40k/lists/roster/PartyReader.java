package sg40k.lists.roster;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.lists.Limits;
import sg40k.lists.muster.Gear;
import sg40k.lists.muster.Groups;
import sg40k.lists.muster.Muster;
import sg40k.lists.muster.Part;
import sg40k.lists.roster.Roles.Role;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.VehicleProfile;

/** Finds the figures and vehicles of an entry, however its catalogue nests them. */
final class PartyReader {
    /** A transport or psyker inside the entry, which is a unit of its own. */
    record Guest(Selection selection, Part part) {}

    final List<Guest> guests = new ArrayList<>();
    final List<String> abilities = new ArrayList<>();

    private final Setting setting;
    private final Roles roles;
    private final KitReader kit;
    private final FigureReader figures;
    private final VehicleReader vehicles;

    PartyReader(Setting setting, Roles roles) {
        this.setting = setting;
        this.roles = roles;
        kit = new KitReader(setting, roles);
        figures = new FigureReader(setting, roles, kit);
        vehicles = new VehicleReader(setting, roles, kit);
    }

    Party entry(Selection root) {
        Party party = new Party();
        if (roles.of(root) == Role.VEHICLE) {
            party.parts.addAll(vehicle(root, false));
        } else if (isFigure(root, true)) {
            addFigure(root, root, Optional.empty(), party);
        } else {
            addSquad(root, party);
        }
        return party;
    }

    /** Whether a selection is one kind of figure, perhaps with a rank or a retinue, and not a squad of others. */
    private boolean isFigure(Selection selection, boolean root) {
        List<Selection> members = roles.under(selection, Role.FIGURE, Role.PARTY);
        if (roles.under(selection, Role.VEHICLE).stream()
                                .mapToLong(Selection::number)
                                .sum()
                        > selection.number()
                && (root || roles.of(selection) == Role.PARTY)) {
            return false;
        }
        Optional<Statline> own = roles.body(selection);
        if (own.isPresent()) {
            return roles.under(selection, Role.FIGURE).stream()
                    .allMatch(member -> roles.body(member)
                            .filter(other -> !other.name().equals(own.get().name()))
                            .isPresent());
        }
        if (rank(selection, root).isPresent()) {
            return true;
        }
        return root ? hasUnlistedNamesake(selection) : members.isEmpty() && roles.of(selection) == Role.FIGURE;
    }

    /** The one figure under a selection that has no profile of its own, as an Epistolary under a Librarian. */
    private Optional<Selection> rank(Selection selection, boolean root) {
        List<Selection> members = roles.under(selection, Role.FIGURE, Role.PARTY);
        boolean rank = roles.body(selection).isEmpty()
                && members.size() == 1
                && roles.of(members.get(0)) == Role.FIGURE
                && members.get(0).number() == selection.number()
                && roles.under(members.get(0), Role.FIGURE, Role.PARTY).isEmpty()
                && !(root && hasUnlistedNamesake(selection));
        return rank ? Optional.of(members.get(0)) : Optional.empty();
    }

    /** Whether the entry is a character of its own name, of whom no selection under it is a rank. */
    private boolean hasUnlistedNamesake(Selection root) {
        List<Selection> listed = roles.under(root, Role.FIGURE, Role.PARTY);
        return setting.namesake()
                .filter(namesake -> listed.isEmpty() || Names.key(root.name()).contains(Names.key(namesake.name())))
                .filter(namesake ->
                        roles.under(root, Role.FIGURE).stream().noneMatch(child -> isRankOf(namesake, child, root)))
                .isPresent();
    }

    private boolean isRankOf(Member namesake, Selection child, Selection root) {
        return Names.key(child.name()).contains(Names.key(namesake.name()))
                || (setting.detailed && child.number() == 1)
                || figures.member(child.name(), root)
                        .filter(member ->
                                member.equals(namesake) || member.insteadOf().isPresent())
                        .isPresent();
    }

    private void addFigure(Selection figure, Selection squad, Optional<FigureReader.Who> shared, Party party) {
        Optional<Selection> rank = rank(figure, squad.equals(figure));
        List<Selection> selves = Stream.concat(rank.stream(), Stream.of(figure)).toList();
        Optional<Statline> own = roles.body(selves.get(0));
        FigureReader.Who who = new FigureReader.Who(
                selves,
                squad,
                own.or(() -> shared.flatMap(FigureReader.Who::profile)),
                Optional.empty(),
                shared.isEmpty());
        figures.read(who)
                .map(part -> upgraded(part, who, shared))
                .ifPresent(part -> party.parts.add(seated(part, selves)));
        roles.under(figure, Role.FIGURE, Role.PARTY).stream()
                .filter(child -> rank.isEmpty())
                .forEach(child -> addMember(child, figure, Optional.empty(), party));
    }

    /** Only the rank and file are upgraded. */
    private Part upgraded(Part part, FigureReader.Who who, Optional<FigureReader.Who> shared) {
        Optional<String> upgrade = shared.flatMap(FigureReader.Who::upgrade).filter(any -> !SquadKit.leads(part));
        if (upgrade.isEmpty()) {
            return part;
        }
        Optional<Statline> profile = who.outer().profiles().stream()
                .filter(other -> other.kind() == Statline.Kind.CREATURE && Names.same(other.name(), upgrade.get()))
                .findFirst()
                .or(() -> shared.flatMap(FigureReader.Who::profile));
        return figures.read(new FigureReader.Who(who.selves(), who.party(), profile, upgrade, false))
                .orElse(part);
    }

    /** Puts a figure on the bike that is listed under it. A vehicle that carries passengers is a guest. */
    private Part seated(Part figure, List<Selection> selves) {
        Part seated = figure;
        for (Selection self : selves) {
            for (Selection selection : roles.under(self, Role.VEHICLE)) {
                for (Part vehicle : vehicle(selection, true)) {
                    if (isRidden(vehicle) && seated.vehicle().isEmpty()) {
                        seated = seated.riding(vehicle.vehicle().orElseThrow())
                                .fitted(vehicle.fitted())
                                .given(vehicle.given());
                    } else {
                        vehicle(selection, false).forEach(crewed -> guests.add(new Guest(selection, crewed)));
                    }
                }
            }
        }
        return seated;
    }

    private void addSquad(Selection squad, Party party) {
        Optional<Selection> donor = donor(squad);
        FigureReader.Who shared = new FigureReader.Who(
                List.of(squad),
                squad,
                donor.flatMap(roles::body).or(() -> roles.body(squad)),
                donor.map(one -> Labels.upgrade(one.name())
                        .orElse(roles.body(one).map(Statline::name).orElse(one.name()))),
                false);
        roles.under(squad, Role.FIGURE, Role.PARTY).stream()
                .filter(child -> !donor.equals(Optional.of(child)))
                .forEach(child -> addMember(child, squad, Optional.of(shared), party));
        roles.under(squad, Role.VEHICLE).forEach(vehicle -> addVehicle(vehicle, shared, party));
        if (party.parts.isEmpty() && guests.isEmpty()) {
            party.parts.addAll(smallest(squad));
        }
        // Beasts that are counted come before a single mention, which is for all who are left.
        for (Selection mount : roles.under(squad, Role.MOUNT).stream()
                .sorted(Comparator.comparing(one -> one.number() == 1))
                .toList()) {
            figures.beast(mount)
                    .ifPresent(beast -> party.mount(beast, mount.number() == 1 ? Limits.FIGURES : mount.number()));
        }
        Map<Boolean, List<Selection>> options = Stream.concat(Stream.of(squad), donor.stream())
                .flatMap(holder -> roles.under(holder, Role.KIT).stream())
                .collect(Collectors.partitioningBy(kit::isAbility));
        options.getOrDefault(true, List.of()).forEach(ability -> abilities.add(ability.name()));
        party.loose.addAll(
                new SquadKit(setting, kit, squad, options.getOrDefault(false, List.of()), party.parts).items());
    }

    /** A selection that gives the rank and file their profile and is no figure: an upgrade, or a Chaos allegiance. */
    private Optional<Selection> donor(Selection squad) {
        List<Selection> members = roles.under(squad, Role.FIGURE);
        List<String> bodies = members.stream()
                .filter(member -> roles.body(member).isEmpty()
                        && (member.number() > 1 || !member.children().isEmpty()))
                .map(member -> Names.key(member.name()))
                .distinct()
                .toList();
        Stream<Selection> allegiances = members.stream()
                .filter(member -> member.number() == 1)
                .filter(member -> bodies.stream().anyMatch(body -> givesProfileTo(body, member, squad)));
        return Stream.concat(roles.under(squad, Role.UPGRADE).stream(), allegiances)
                .findFirst();
    }

    /** "Chaos Undivided" has the profile of a kind of Terminator, and is not called one. */
    private boolean givesProfileTo(String body, Selection member, Selection squad) {
        Optional<Group> known = figures.member(member.name(), squad).flatMap(Member::figure);
        return !Names.key(member.name()).contains(body)
                && known.filter(Group::leader).isEmpty()
                && roles.body(member)
                        .map(Statline::name)
                        .or(() -> known.map(figure -> figure.profile().name()))
                        .map(Names::key)
                        .filter(profile -> profile.endsWith(body) && !profile.equals(body))
                        .isPresent();
    }

    private void addMember(Selection member, Selection squad, Optional<FigureReader.Who> shared, Party party) {
        Party team = new Party();
        if (isFigure(member, false)) {
            addFigure(member, squad, shared, team);
        } else {
            addSquad(member, team);
        }
        boolean psyker = team.parts.size() == 1
                && team.parts
                        .get(0)
                        .figure()
                        .filter(figure ->
                                figure.mastery() > 0 && (figure.character() || roles.of(squad) == Role.VEHICLE))
                        .isPresent();
        if (psyker) {
            guests.add(new Guest(member, team.asTeam().get(0)));
        } else {
            party.parts.addAll(team.asTeam());
            party.rides.addAll(team.rides);
        }
    }

    /** Bikes with no riders of their own are for the squad's figures, or else come with riders of its profile. */
    private void addVehicle(Selection selection, FigureReader.Who shared, Party party) {
        boolean crewed = !roles.under(selection, Role.FIGURE, Role.PARTY).isEmpty();
        boolean troopers = party.hasTroopersOnFoot();
        Optional<String> rider = shared.profile()
                .map(Statline::name)
                .or(() -> setting.known
                        .map(UnitEntry::ordinary)
                        .filter(member ->
                                member.figure().isPresent() && member.vehicle().isPresent())
                        .map(Member::name));
        for (Part vehicle : vehicle(selection, false)) {
            if (!isRidden(vehicle)
                    && party.parts.stream().anyMatch(part -> part.figure().isPresent())) {
                guests.add(new Guest(selection, vehicle));
            } else if (crewed || !(troopers || rider.isPresent())) {
                party.parts.add(vehicle);
            } else if (troopers) {
                Part bikes = vehicle(selection, true).get(0);
                party.rides.add(new Party.Ride(
                        Labels.isForAll(selection.name()) ? bikes.times(Limits.FIGURES) : bikes,
                        new BigDecimal(Words.plain(selection.points()))));
            } else {
                Part bikes = vehicle(selection, true).get(0);
                Selection riders = Selection.named(
                        rider.orElseThrow(), selection.number(), BigDecimal.ZERO, List.of(), selection.line());
                figures.read(new FigureReader.Who(
                                List.of(riders), shared.party(), shared.profile(), Optional.empty(), false))
                        .ifPresent(part -> party.parts.add(
                                part.riding(bikes.vehicle().orElseThrow()).fitted(bikes.fitted())));
            }
        }
    }

    /** One part, or several where the vehicles stand under a selection that has their profile and crew. */
    private List<Part> vehicle(Selection vehicle, boolean ridden) {
        List<Group> crew = crew(vehicle);
        List<Selection> each = roles.under(vehicle, Role.VEHICLE);
        if (each.isEmpty()) {
            return vehicles.read(vehicle, crew, ridden).stream().toList();
        }
        List<Kit> common = roles.under(vehicle, Role.KIT).stream()
                .flatMap(child -> kit.read(child).stream())
                .toList();
        return each.stream()
                .flatMap(one -> vehicles
                        .read(
                                one.profiles().isEmpty() ? one.with(vehicle.profiles(), one.children()) : one,
                                crew,
                                ridden)
                        .stream())
                .map(part -> part.fitted(common))
                .toList();
    }

    /** The crew of one vehicle: the figures under it, and any whose profile it has beside its own. */
    private List<Group> crew(Selection vehicle) {
        Party crew = new Party();
        roles.under(vehicle, Role.FIGURE, Role.PARTY)
                .forEach(member -> addMember(member, vehicle, Optional.empty(), crew));
        roles.body(vehicle).ifPresent(profile -> {
            int each = vehicle.profiles(Statline.Kind.VEHICLE)
                    .mapToInt(datafax -> Datafax.crew(datafax, profile.name()))
                    .max()
                    .orElse(1);
            Selection all = Selection.named(
                            profile.name(), vehicle.number(), BigDecimal.ZERO, List.of(), vehicle.line())
                    .times(each);
            figures.read(new FigureReader.Who(List.of(all), all, Optional.of(profile), Optional.empty(), true))
                    .ifPresent(crew.parts::add);
        });
        // The codex's armour is a crew's in any case, but hand weapons that the roster lacks are not.
        List<Part> forOne = crew.parts.stream()
                .map(part -> part.times(Math.max(1, part.count() / vehicle.number())))
                .map(part -> part.otherwise(
                        part.usual().stream().filter(Gear::isSuit).toList()))
                .toList();
        return Muster.crew(forOne);
    }

    /** An entry with no figures in the roster is the codex's, at its smallest. */
    private List<Part> smallest(Selection squad) {
        List<Member> members =
                setting.unit(squad.name()).map(UnitEntry::members).orElse(List.of());
        boolean optional = members.stream().allMatch(member -> member.least() == 0);
        List<Part> parts = members.stream()
                .map(member -> Part.of(optional ? member.usual() : member.least(), member))
                .filter(part -> part.count() > 0)
                .map(part -> part.vehicle().isEmpty()
                        ? part.otherwise(part.figure().map(Group::kit).orElse(List.of()))
                                .changed(figure -> Groups.carrying(figure, List.of()))
                        : part)
                .toList();
        if (parts.isEmpty()) {
            setting.unknown(squad, Codex.UNITS, "with no profile in the list it is left out");
        } else {
            setting.notices.add(Notice.info(
                    squad.name() + " has no figures in the list, so it is the codex's at its smallest size, "
                            + parts.stream().mapToInt(Part::count).sum()));
        }
        return parts;
    }

    private static boolean isRidden(Part vehicle) {
        return vehicle.vehicle()
                .filter(entry ->
                        entry.profile().transport() == 0 && entry.profile().type() != VehicleProfile.Type.TRACKED)
                .isPresent();
    }
}
