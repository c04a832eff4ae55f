package sg40k.lists.muster;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** The choices made in dealing one unit's kit, told in one notice so that a long list is not a flood. */
final class Account {
    private final Set<String> choices = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Kit went to some carriers and not to others. It is a choice if they differ, or if something was replaced. */
    void chose(Carriers.Taken taken, int carriers, boolean amongUnlike) {
        if ((amongUnlike && taken.kit().item() instanceof Weapon)
                || !taken.replaced().isEmpty()) {
            choices.add(taken.kit().item().name() + " to " + carriers + " " + taken.carrier() + inPlaceOf(taken));
        }
    }

    /** Kit went where the list put it. What the typed list's rules replace needs no notice. */
    void stated(Carriers.Taken taken, Kit asked) {
        String name = asked.item().name();
        if (taken.kit().count() > asked.count()) {
            choices.add(name + " as a pair of sponsons" + inPlaceOf(taken));
        } else if (!taken.replaced().isEmpty()
                && (taken.kit().mount().isPresent() || Gear.is(asked, Weapon.Kind.CLOSE_COMBAT))) {
            choices.add(name + " to the " + taken.carrier() + inPlaceOf(taken));
        }
    }

    void forAll(Kit kit) {
        choices.add(kit.item().name() + " to everyone");
    }

    void unloaded(Weapon ammunition) {
        warnings.add("nobody has a weapon that fires the " + ammunition.name() + ", so it is carried over by name");
    }

    List<Notice> notices(String unit) {
        List<Notice> notices = new ArrayList<>();
        if (!choices.isEmpty()) {
            notices.add(Notice.info(unit + ": kit was given out as follows: " + String.join("; ", choices)));
        }
        warnings.forEach(warning -> notices.add(Notice.warning(unit + ": " + warning)));
        return notices;
    }

    private static String inPlaceOf(Carriers.Taken taken) {
        return taken.replaced().isEmpty() ? "" : ", in place of the " + Words.all(taken.replaced());
    }
}
