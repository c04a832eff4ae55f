package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import sg40k.codex.VehicleEntry;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Rule;

/** What a list gives to, and takes from, a whole entry or one part of it. */
final class Outfit {
    final List<Wanted> wanted = new ArrayList<>();
    final Set<String> removed = new HashSet<>();
    final Set<String> removedMounts = new HashSet<>();
    final Map<Rule, Boolean> rules = new EnumMap<>(Rule.class);

    /** Whether it does without its standard kit. */
    boolean only;

    Optional<Boolean> leader = Optional.empty();
    Optional<Boolean> character = Optional.empty();
    OptionalInt mastery = OptionalInt.empty();
    boolean psyker;
    boolean dismounted;
    boolean unarmoured;
    Optional<Profile> mount = Optional.empty();
    Optional<VehicleEntry> bike = Optional.empty();

    /** The figure with the rules, rank and mount that are given here. */
    Group dress(Group figure) {
        Set<Rule> all = new HashSet<>(figure.rules());
        rules.forEach((rule, has) -> {
            if (has) {
                all.add(rule);
            } else {
                all.remove(rule);
            }
        });
        return new Group(
                figure.name(),
                figure.count(),
                figure.profile(),
                leader.orElse(figure.leader()),
                character.orElse(figure.character()),
                mastery.orElse(psyker ? Math.max(1, figure.mastery()) : figure.mastery()),
                mount.or(() -> dismounted ? Optional.empty() : figure.mount()),
                all,
                figure.kit().stream()
                        .filter(kit -> !unarmoured || !Gear.isSuit(kit))
                        .toList());
    }

    boolean wants(Predicate<Kit> sort) {
        return wanted.stream().anyMatch(one -> sort.test(one.kit));
    }

    void repeat(Outfit other) {
        other.wanted.forEach(one -> wanted.add(one.copy()));
        removed.addAll(other.removed);
        removedMounts.addAll(other.removedMounts);
        rules.putAll(other.rules);
        only |= other.only;
        leader = other.leader.or(() -> leader);
        character = other.character.or(() -> character);
        mastery = other.mastery.isPresent() ? other.mastery : mastery;
        psyker |= other.psyker;
        dismounted |= other.dismounted;
        unarmoured |= other.unarmoured;
        mount = other.mount.or(() -> mount);
        bike = other.bike.or(() -> bike);
    }

    /** This outfit with another's kit, and the other's word on anything that both speak of. */
    Outfit and(Outfit other) {
        Outfit both = new Outfit();
        both.repeat(this);
        both.repeat(other);
        return both;
    }
}
