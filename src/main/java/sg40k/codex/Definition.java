package sg40k.codex;

import java.util.List;
import sg40k.explain.Place;
import sg40k.wh40k.Faction;

/**
 * Names, and a meaning that is worked out only when somebody asks for it.
 *
 * @param factions the army books that have it; empty when it is common to all
 */
public record Definition(
        Kind kind, String name, List<String> otherNames, List<String> factions, Place place, Meaning meaning) {
    public enum Kind {
        FACTION,
        UNIT,
        VEHICLE,
        PROFILE,
        /** Weapons, armour and equipment, and names for several at once. */
        WARGEAR,
        /** A roster builder's switch, which is neither an entry nor kit. */
        SWITCH,
        /** A unit or army that came after the 2nd edition. */
        LATER,
        /** A word whose other names may stand for it inside any name, as "hvy" for "heavy". */
        WORD,
        /** More names for whatever has this name already. */
        ALSO
    }

    /** Resolves the names that a definition uses, with the faction's preference. */
    @FunctionalInterface
    public interface Meaning {
        Entry in(Codex codex, Faction faction);
    }

    public Definition {
        otherNames = List.copyOf(otherNames);
        factions = List.copyOf(factions);
    }
}
