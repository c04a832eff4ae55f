package sg40k.lists.muster;

import java.util.List;
import java.util.Optional;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;

/** Copies of a group with one thing changed. */
public final class Groups {
    private Groups() {}

    public static Group times(Group of, int count) {
        return new Group(
                of.name(),
                count,
                of.profile(),
                of.leader(),
                of.character(),
                of.mastery(),
                of.mount(),
                of.rules(),
                of.kit());
    }

    public static Group leading(Group of, boolean leader) {
        return new Group(
                of.name(),
                of.count(),
                of.profile(),
                leader,
                of.character(),
                of.mastery(),
                of.mount(),
                of.rules(),
                of.kit());
    }

    public static Group mounted(Group of, Profile mount) {
        return new Group(
                of.name(),
                of.count(),
                of.profile(),
                of.leader(),
                of.character(),
                of.mastery(),
                Optional.of(mount),
                of.rules(),
                of.kit());
    }

    public static Group carrying(Group of, List<Kit> kit) {
        return new Group(
                of.name(),
                of.count(),
                of.profile(),
                of.leader(),
                of.character(),
                of.mastery(),
                of.mount(),
                of.rules(),
                kit);
    }
}
