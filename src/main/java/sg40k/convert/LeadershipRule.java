package sg40k.convert;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sg40k.explain.Derived;
import sg40k.wh40k.Group;

/** Who leads a unit, and the leadership value that they give it. */
final class LeadershipRule {
    private static final Comparator<Group> BY_LD =
            Comparator.comparingInt(group -> group.profile().leadership());

    private LeadershipRule() {}

    /** The figure that the list marks, else the senior character, else a figure that is on its own. */
    static Optional<Group> leader(List<Group> groups) {
        boolean alone = groups.size() == 1 && groups.get(0).count() == 1;
        return groups.stream()
                .filter(Group::leader)
                .max(BY_LD)
                .or(() -> seniorCharacter(groups))
                .or(() -> alone ? Optional.of(groups.get(0)) : Optional.empty());
    }

    static Optional<Group> seniorCharacter(List<Group> groups) {
        return groups.stream()
                .filter(Group::character)
                .max(Comparator.comparing(Group::leader).thenComparing(BY_LD));
    }

    static Derived<Integer> of(List<Group> groups) {
        Optional<Group> leader = leader(groups);
        Group source = leader.orElseGet(() -> Collections.max(groups, BY_LD));
        int ld = source.profile().leadership();
        String whose = groups.size() == 1
                ? "Ld " + ld
                : leader.isPresent()
                        ? "the leader's Ld " + ld + " (" + source.name() + ")"
                        : "the best Ld of " + ld + " (" + source.name() + ")";
        if (ld < 7) {
            return Derived.of(3, whose + ", and Ld 6 or less gives 3");
        }
        return ld < 9
                ? Derived.of(2, whose + ", and Ld 7 or 8 gives 2")
                : Derived.of(1, whose + ", and Ld 9 or more gives 1");
    }
}
