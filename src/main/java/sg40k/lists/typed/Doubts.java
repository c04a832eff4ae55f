package sg40k.lists.typed;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sg40k.codex.VehicleEntry;
import sg40k.explain.Notice;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** What a player should be told of an entry as a whole, once its figures are settled. */
record Doubts(Entry entry, Context context) {
    private static final int FEW = 3;

    Optional<Notice> guessedKind() {
        return entry.guessed && entry.ownName.isEmpty()
                ? Optional.of(
                        context.info(entry.heading, "no kind of squad is named, so " + entry.name() + " was assumed"))
                : Optional.empty();
    }

    Optional<Notice> missingGun(List<Who> parts, Outfit common) {
        return !parts.isEmpty() && parts.stream().allMatch(who -> lacksItsGun(who, common))
                ? Optional.of(context.warning(
                        entry.heading,
                        entry.name() + " has no standard gun, and the list gives it none; name its weapons"))
                : Optional.empty();
    }

    /** Two or three of a character are common; more, or a "squad" of them, may be meant to fight as one unit. */
    Optional<Notice> severalCharacters() {
        if (!entry.isCharacter() || entry.copies < 2) {
            return Optional.empty();
        }
        String text = entry.name() + " is a character, so this was read as " + entry.copies + " units of one figure";
        return Optional.of(
                entry.copies > FEW || entry.collective
                        ? context.warning(
                                entry.heading,
                                text + "; for one squad, put \"" + entry.copies + " " + entry.name()
                                        + "\" on an indented line under \"" + entry.name() + "\"")
                        : context.info(entry.heading, text));
    }

    /** A walker or a gun's crew whose weapon is always the player's choice. */
    private boolean lacksItsGun(Who who, Outfit common) {
        Optional<VehicleEntry> walker = who.member
                .vehicle()
                .filter(vehicle -> vehicle.profile().walker().isPresent());
        Predicate<Kit> weapon = kit -> kit.item() instanceof Weapon;
        boolean crew = entry.known.filter(Headings::isCrew).isPresent();
        Stream<Kit> standard =
                walker.map(VehicleEntry::kit).or(() -> who.member.figure().map(Group::kit)).orElse(List.of()).stream();
        return (walker.isPresent() || crew)
                && standard.noneMatch(Gear::isSpecialOrHeavy)
                && !who.outfit.wants(weapon)
                && !common.wants(weapon)
                && !who.outfit.only
                && !common.only;
    }
}
