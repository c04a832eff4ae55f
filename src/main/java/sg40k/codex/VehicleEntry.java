package sg40k.codex;

import java.util.List;
import java.util.stream.Stream;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.VehicleProfile;

/**
 * A vehicle as it comes.
 *
 * @param crew empty when the definition names none: then a walker uses its own profile, and any other vehicle the
 *     faction's line trooper
 * @param kit its standard weapons
 * @param options other weapons that it may take, each with the mount and count that it has there (2 for a pair of
 *     sponsons); one on the mount of a standard weapon takes that weapon's place
 */
public record VehicleEntry(VehicleProfile profile, List<Group> crew, List<Kit> kit, List<Kit> options)
        implements Entry {
    public VehicleEntry {
        crew = List.copyOf(crew);
        kit = List.copyOf(kit);
        options = List.copyOf(options);
    }

    public String name() {
        return profile.name();
    }

    /** Every way in which it mounts this weapon, the standard ones first. */
    public List<Kit> mountings(String weapon) {
        return Stream.concat(kit.stream(), options.stream())
                .filter(item -> item.item().name().equals(weapon))
                .toList();
    }
}
