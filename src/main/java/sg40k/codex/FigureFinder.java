package sg40k.codex;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.codex.Definition.Kind;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Weapon;

/**
 * Dresses a profile that is named outside any unit. Only units of the profile's own file count, so a profile that a
 * list defines starts with nothing.
 */
record FigureFinder(Codex codex, Faction faction) {
    Optional<Group> figure(String name) {
        return profile(name).map(profile -> {
            Stream<Definition> others = codex.definitions().stream()
                    .filter(unit -> unit.kind() == Kind.UNIT)
                    .filter(unit -> unit.factions().isEmpty()
                            || unit.factions().contains(home(profile).name()));
            Group found = asIn(Stream.concat(namesakes(profile), others), profile);
            return with(found, found.kit());
        });
    }

    /** Looks only in the unit that goes by the profile's name, since others may hold the very vehicle. */
    Optional<Group> crew(String name) {
        return profile(name).map(profile -> {
            Group found = asIn(namesakes(profile).limit(1), profile);
            return with(found, found.kit().stream().filter(FigureFinder::isWorn).toList());
        });
    }

    private Optional<Definition> profile(String name) {
        return codex.find(Set.of(Kind.PROFILE), name, faction).stream().findFirst();
    }

    private Faction home(Definition profile) {
        return codex.home(profile, faction);
    }

    private Stream<Definition> namesakes(Definition profile) {
        return codex.find(Set.of(Kind.UNIT), profile.name(), home(profile)).stream();
    }

    private Group asIn(Stream<Definition> units, Definition definition) {
        Profile profile = ((Entry.Creature) codex.entry(definition, faction)).profile();
        return units.filter(
                        unit -> unit.place().file().equals(definition.place().file()))
                .flatMap(unit -> codex.unit(unit, home(definition)).members().stream()
                        .flatMap(member -> member.figure().stream())
                        .filter(figure -> figure.profile().equals(profile))
                        .sorted(Comparator.comparing(Group::leader)))
                .findFirst()
                .orElseGet(() ->
                        new Group(profile.name(), 1, profile, false, false, 0, Optional.empty(), Set.of(), List.of()));
    }

    private static Group with(Group found, List<Kit> kit) {
        return new Group(
                found.profile().name(),
                1,
                found.profile(),
                false,
                found.character(),
                found.mastery(),
                found.mount(),
                found.rules(),
                kit);
    }

    private static boolean isWorn(Kit kit) {
        return kit.item() instanceof Armour
                || (kit.item() instanceof Weapon weapon && weapon.kind() == Weapon.Kind.PISTOL);
    }
}
