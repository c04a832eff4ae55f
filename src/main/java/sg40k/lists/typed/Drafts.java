package sg40k.lists.typed;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sg40k.codex.Member;
import sg40k.codex.VehicleEntry;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.lists.muster.Draft;
import sg40k.lists.muster.Gear;
import sg40k.lists.muster.Item;
import sg40k.lists.muster.Muster;
import sg40k.lists.muster.Part;
import sg40k.lists.typed.phrases.Context;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** Turns an entry into drafts for the muster, deciding from the wording how many carry each piece of kit. */
final class Drafts {
    /** In a part of up to this many, "with flamer" means a flamer each. */
    private static final int FEW = 3;

    private final Entry entry;
    private final Context context;
    private final List<Who> parts;
    private final List<Notice> notices;
    private final Allotment allotment;

    /** What is for the unit as a whole. */
    private final Outfit common;

    Drafts(Entry entry, Context context) {
        this.entry = entry;
        this.context = context;
        notices = new ArrayList<>(entry.notices);
        allotment = Allotment.takenFrom(entry, context, notices::add);
        parts = Sizes.settle(entry, context, notices::add);
        common = entry.shared;
    }

    private Drafts(Drafts all, Outfit own) {
        entry = all.entry;
        context = all.context;
        notices = all.notices;
        allotment = all.allotment;
        parts = all.parts;
        common = all.common.and(own);
    }

    int figures() {
        return parts.stream().mapToInt(who -> who.count).sum();
    }

    /** @param copy which of the entry's copies, from 0; only the first has the notices */
    Draft draft(int copy, Optional<BigDecimal> points, Place place) {
        Optional<Outfit> own = allotment.of(copy);
        return (own.isPresent() ? new Drafts(this, own.get()) : this).outfitted(copy, points, place);
    }

    private Draft outfitted(int copy, Optional<BigDecimal> points, Place place) {
        Draft draft = new Draft(entry.name(), entry.faction())
                .title(entry.title.filter(title -> !title.equals(entry.name()) || entry.ownName.isPresent()))
                .points(points)
                .place(Optional.of(place));
        entry.known
                .filter(unit -> entry.standardNotes)
                .ifPresent(unit -> unit.notes().forEach(draft::note));
        entry.notes.forEach(draft::note);
        common.removed.forEach(draft::remove);
        List<Wanted> shared = ofCopy(common.wanted, copy);
        List<Kit> issued = shared.stream()
                .filter(wanted -> isIssued(wanted, shared))
                .map(wanted -> wanted.kit)
                .toList();
        parts.forEach(who -> draft.add(part(who, copy, issued)));
        shared.stream()
                .filter(wanted -> !issued.contains(wanted.kit) || wanted.count.isPresent())
                .filter(wanted -> !restates(wanted))
                .forEach(wanted -> draft.give(loose(wanted, copy == 0)));
        noteSingleGuns(shared, draft);
        for (Who who : parts) {
            noteSingleGuns(who.outfit.wanted, draft);
        }
        Doubts doubts = new Doubts(entry, context);
        Consumer<Notice> tell = draft::notice;
        doubts.missingGun(parts, common).ifPresent(tell);
        if (copy == 0) {
            doubts.guessedKind().ifPresent(tell);
            doubts.severalCharacters().ifPresent(tell);
            notices.stream().distinct().forEach(tell);
        }
        return draft;
    }

    private static void noteSingleGuns(List<Wanted> kit, Draft draft) {
        for (Wanted wanted : kit) {
            if (!wanted.plural && wanted.kit.mount().isEmpty() && Gear.isSpecialOrHeavy(wanted.kit)) {
                draft.namesOne(wanted.kit.item().name());
            }
        }
    }

    /** In "2 squads (flamer / meltagun)", each squad has one. */
    private List<Wanted> ofCopy(List<Wanted> wanted, int copy) {
        boolean parted = entry.copies > 1 && entry.slashes == entry.copies - 1;
        return wanted.stream().filter(one -> !parted || one.slashes == copy).toList();
    }

    private Part part(Who who, int copy, List<Kit> issued) {
        Outfit outfit = who.outfit;
        List<Wanted> wanted = ofCopy(outfit.wanted, copy);
        boolean only = outfit.only || common.only;
        // With "only", the kit is complete as it stands, and no rule of dealing applies.
        List<Kit> exact = outfit.only ? wanted.stream().map(Wanted::apiece).toList() : List.of();
        Member member = ranked(who);
        Optional<Group> figure = member.figure()
                .map(one -> only ? one.carrying(exact) : one)
                .map(one -> who.outfit.wants(Drafts::isMainWeapon) ? one : armed(one, issued))
                .map(one -> outfit.dress(common.dress(one)));
        Optional<VehicleEntry> vehicle = outfit.bike
                .or(() -> common.bike)
                .or(member::vehicle)
                .map(one -> new VehicleEntry(
                        one.profile(),
                        who.crew.isEmpty()
                                ? one.crew()
                                : who.crew.stream().map(this::crew).toList(),
                        only && figure.isEmpty()
                                ? exact
                                : one.kit().stream()
                                        .filter(kit -> isMounted(kit, outfit))
                                        .toList(),
                        one.options()));
        List<Item> given = outfit.only
                ? List.of()
                : wanted.stream()
                        .filter(one -> who.link == Who.Link.LISTED || who.count == 1 || !restates(one, who.member))
                        .map(one -> own(one, who))
                        .toList();
        return new Part(who.count, figure, vehicle, given, List.of(), outfit.removed, List.of());
    }

    /** "No sponsons" takes away whatever is in them. */
    private boolean isMounted(Kit kit, Outfit outfit) {
        return kit.mount()
                .filter(mount -> outfit.removedMounts.contains(mount) || common.removedMounts.contains(mount))
                .isEmpty();
    }

    private Group crew(Who crew) {
        Group dealt = Muster.alone(part(crew, 0, List.of()), entry.faction(), context.codex)
                .groups()
                .get(0);
        return dealt.leading(crew.outfit.leader.orElse(dealt.leader()));
    }

    /** "Librarian, level 3" is the rank that has that mastery. */
    private Member ranked(Who who) {
        OptionalInt level = common.mastery;
        return entry.known.stream()
                .filter(unit -> level.isPresent()
                        && who.member.character()
                        && who.member.insteadOf().isEmpty())
                .flatMap(unit -> unit.members().stream())
                .filter(member -> member.figure()
                        .filter(one -> one.mastery() == level.getAsInt())
                        .isPresent())
                .findFirst()
                .orElse(who.member);
    }

    /** A squad's one basic weapon becomes its standard kit, so that a special weapon still takes its place. */
    private boolean isIssued(Wanted wanted, List<Wanted> shared) {
        long basics = shared.stream()
                .filter(one -> Gear.is(one.kit, Weapon.Kind.BASIC) && one.count.isEmpty())
                .count();
        return Gear.is(wanted.kit, Weapon.Kind.BASIC)
                && wanted.count.isEmpty()
                && basics == 1
                && figures() > 1
                && parts.stream().allMatch(who -> who.member.figure().isPresent())
                && !restates(wanted);
    }

    private static Group armed(Group figure, List<Kit> issued) {
        Stream<Kit> kept = figure.kit().stream().filter(kit -> issued.isEmpty() || !Gear.is(kit, Weapon.Kind.BASIC));
        return figure.carrying(Stream.concat(kept, issued.stream()).toList());
    }

    /** "10 Tactical Marines with bolters" says nothing new. */
    private boolean restates(Wanted wanted) {
        return figures() > 1
                && entry.ordinary().filter(member -> restates(wanted, member)).isPresent();
    }

    private boolean restates(Wanted wanted, Member member) {
        return wanted.count.isEmpty()
                && !common.only
                && member.figure()
                        .filter(figure -> figure.kit().contains(wanted.kit))
                        .isPresent();
    }

    private Item own(Wanted wanted, Who who) {
        if (who.count == 1 || who.member.figure().isEmpty()) {
            return Item.each(single(wanted, who.member, who.link != Who.Link.LISTED && who.count == 1));
        }
        boolean big = Gear.isSpecialOrHeavy(wanted.kit);
        boolean listed = who.link == Who.Link.LISTED;
        if (wanted.count.isPresent()) {
            int count = wanted.count.getAsInt();
            boolean apiece = listed || wanted.forAll || (who.link.isAnonymous() && !big && count != who.count);
            return apiece ? Item.each(wanted.apiece()) : Item.counted(wanted.kit, count);
        }
        boolean single = big ? who.count > FEW : wanted.kit.item() instanceof Equipment;
        boolean forOne = single && !listed && !wanted.plural && !wanted.forAll && !who.link.isAnonymous();
        return forOne ? Item.unstated(wanted.kit) : Item.each(wanted.kit);
    }

    private Item loose(Wanted wanted, boolean tell) {
        if (figures() == 1) {
            return Item.each(single(wanted, parts.get(0).member, entry.copies == 1));
        }
        if (wanted.forAll) {
            return Item.each(wanted.apiece());
        }
        if (wanted.count.isPresent()) {
            int count = wanted.count.getAsInt();
            if (tell
                    && count > figures()
                    && Gear.isSpecialOrHeavy(wanted.kit)
                    && entry.ordinary().flatMap(Member::vehicle).isEmpty()) {
                notices.add(context.warning(
                        entry.heading,
                        entry.name() + " has " + figures() + " figures, but was given " + count + " of the "
                                + wanted.kit.item().name() + "; if that is its cost, write \"" + count + " pts\""));
            }
            return Item.counted(wanted.kit, count);
        }
        if (tell && wanted.plural && Gear.is(wanted.kit, Weapon.Kind.HEAVY) && figures() > FEW && !entry.isVehicle()) {
            notices.add(context.warning(
                    entry.heading,
                    entry.name() + ": all " + figures() + " were given a "
                            + wanted.kit.item().name() + ", but only some may have one; say how many"));
        }
        return wanted.plural ? Item.each(wanted.kit) : Item.unstated(wanted.kit);
    }

    /** For one carrier, a plural with no number is a pair: "lightning claws", or a tank's "heavy bolters". */
    private Kit single(Wanted wanted, Member carrier, boolean loosely) {
        boolean mountsGuns = carrier.figure().isEmpty()
                || entry.known.filter(Headings::isCrew).isPresent();
        boolean comesInPairs = mountsGuns
                ? Gear.isSpecialOrHeavy(wanted.kit) && wanted.kit.mount().isEmpty()
                : Gear.is(wanted.kit, Weapon.Kind.CLOSE_COMBAT) || Gear.is(wanted.kit, Weapon.Kind.PISTOL);
        return loosely && wanted.plural && wanted.count.isEmpty() && comesInPairs
                ? wanted.kit.times(2)
                : wanted.apiece();
    }

    private static boolean isMainWeapon(Kit kit) {
        return Gear.is(kit, Weapon.Kind.BASIC) || Gear.is(kit, Weapon.Kind.PISTOL);
    }
}
