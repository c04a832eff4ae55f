package sg40k.lists.typed;

import java.util.Optional;
import sg40k.codex.Member;
import sg40k.codex.VehicleEntry;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Weapon;

/** Notices when kit is not for whoever was named last. */
record Ownership(Focus focus) {
    /** In "10 Marines in a Rhino with a flamer", the flamer is nothing that a Rhino mounts. */
    boolean isForPassengers(Phrase name) {
        Optional<VehicleEntry> transport = focus.entry.ordinary().flatMap(Member::vehicle);
        if (!focus.entry.perCopy
                || !focus.owner.heading.equals(focus.line)
                || focus.isInBrackets()
                || transport.isEmpty()) {
            return false;
        }
        return focus.owner
                        .known
                        .flatMap(unit -> focus.context.codex.member(unit, name.name()))
                        .filter(Member::leader)
                        .isPresent()
                || focus.context
                        .codex
                        .weapon(name.name(), focus.faction)
                        .filter(weapon -> weapon.kind() != Weapon.Kind.BASIC
                                && transport.get().mountings(weapon.name()).isEmpty())
                        .filter(weapon -> !weapon.name().endsWith("Missile")
                                && !weapon.name().startsWith("Auto-"))
                        .isPresent();
    }

    /** In "Command HQ: Captain, Commissar, 4 Guardsmen", the men are the first unit's. */
    boolean resumesSquad(Phrase name) {
        Entry owner = focus.owner;
        return !focus.entry.equals(owner)
                && focus.entry.isCharacter()
                && owner.heading.equals(focus.line)
                && !owner.isSized()
                && !name.endsInSquad()
                && !name.namesGear()
                && owner.known
                        .filter(unit -> focus.numbers.held() < unit.most())
                        .flatMap(unit -> focus.context.codex.member(unit, name.name()))
                        .filter(owner::isOrdinary)
                        .isPresent();
    }

    /** After "Sergeant with chainsword," a flamer or a pair of plasma pistols is the squad's. */
    boolean isForSquad(Phrase name, Who who, boolean counted) {
        boolean squad = focus.entry.known.filter(unit -> unit.most() > 1).isPresent()
                && who.member.figure().isPresent();
        boolean surelyOwn = who.link == Who.Link.LISTED
                || focus.linkIs(Sort.WITH, Sort.HAS)
                || focus.kit.isInsideWeapon()
                || focus.isInBracketsOf(who)
                || (who.outfit.wanted.isEmpty()
                        && !focus.linkIs(Sort.COMMA)
                        && !(focus.linkIs(Sort.PLUS) && who.count > 1));
        boolean big = focus.context.codex.kit(name.name(), focus.faction).stream()
                .anyMatch(kit -> Gear.isSpecialOrHeavy(kit) || Gear.is(kit, Equipment.Use.MEDIC));
        boolean theirs = who.link.isAnonymous()
                && !counted
                && !who.outfit.wants(Gear::isSpecialOrHeavy)
                && !focus.linkIs(Sort.COMMA);
        return squad && !surelyOwn && !theirs && (big || (counted && who.count == 1 && focus.linkIs(Sort.COMMA)));
    }
}
