package sg40k.lists.muster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** The choices made in dealing one unit's kit, told in few notices so that a long list is not a flood. */
final class Account {
    private final Map<Carriers.Taken, Integer> dealt = new LinkedHashMap<>();
    private final Set<String> forAll = new LinkedHashSet<>();
    private final Set<String> readings = new LinkedHashSet<>();
    private final Set<String> supplied = new LinkedHashSet<>();
    private final Set<String> unloaded = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private final Set<String> doubled = new LinkedHashSet<>();
    private final Set<String> namedSingly;

    Account(Set<String> namedSingly) {
        this.namedSingly = namedSingly;
    }

    /** Kit was counted out. That is a choice if the carriers differ, or if something was replaced. */
    void chose(Carriers.Taken taken, Kit asked, int carriers, boolean amongUnlike) {
        if (taken.kit().count() > asked.count()) {
            paired(taken);
        }
        if ((amongUnlike && taken.kit().item() instanceof Weapon)
                || !taken.replaced().isEmpty()) {
            dealt.merge(taken, carriers, Integer::sum);
        }
    }

    /** Kit went where the list put it. That a weapon replaces the basic one is the list's own rule, and no choice. */
    void stated(Carriers.Taken taken, Kit asked) {
        String name = "the " + asked.item().name();
        if (taken.kit().count() > asked.count()) {
            paired(taken);
        } else if (!taken.replaced().isEmpty()
                && (taken.kit().mount().isPresent() || Gear.is(asked, Weapon.Kind.CLOSE_COMBAT))) {
            readings.add(name + " is taken" + inPlaceOf(taken));
        }
    }

    /** One gun became the pair that the datafax has. */
    private void paired(Carriers.Taken taken) {
        String gun = taken.kit().item().name();
        String mount = taken.kit().mount().orElse("");
        boolean sponsons = mount.equals("sponson");
        String reading = "the " + gun + " is taken as a " + (sponsons ? "pair of sponsons" : "twin-linked pair")
                + inPlaceOf(taken);
        if (mount.isEmpty() || !namedSingly.contains(gun)) {
            readings.add(reading);
        } else {
            doubled.add(
                    reading + ", but may be one gun; write \"" + (sponsons ? gun + " sponsons" : "twin-linked " + gun)
                            + "\" or \"" + gun + " (" + (sponsons ? "hull" : mount) + ")\"");
        }
    }

    void madeUp(List<Kit> fromCodex) {
        fromCodex.forEach(kit -> supplied.add(kit.item().name()));
    }

    void forAll(Kit kit) {
        forAll.add(kit.item().name() + " to everyone");
    }

    void unloaded(Weapon ammunition) {
        unloaded.add(ammunition.name());
    }

    /** Kit that was given to nobody, and is a note on the unit. */
    void note(String name) {
        notes.add(name);
    }

    Set<String> notes() {
        return notes;
    }

    List<Notice> notices(String unit) {
        List<String> choices = new ArrayList<>(forAll);
        dealt.forEach((taken, carriers) ->
                choices.add(taken.kit().item().name() + " to " + carriers + " " + taken.carrier() + inPlaceOf(taken)));
        List<Notice> notices = new ArrayList<>();
        if (!choices.isEmpty()) {
            notices.add(Notice.info(unit + ": the squad's kit is given out as " + String.join("; ", choices)));
        }
        if (!readings.isEmpty()) {
            notices.add(Notice.info(unit + ": " + String.join("; ", readings)));
        }
        doubled.forEach(doubt -> notices.add(Notice.warning(unit + ": " + doubt)));
        if (!supplied.isEmpty()) {
            notices.add(Notice.info(unit + ": the list leaves out standard kit, so the codex's is added: "
                    + Words.all(List.copyOf(supplied))));
        }
        if (!unloaded.isEmpty()) {
            notices.add(
                    Notice.warning(unit + ": nobody has a weapon that fires the " + Words.any(List.copyOf(unloaded))));
        }
        return notices;
    }

    private static String inPlaceOf(Carriers.Taken taken) {
        return taken.replaced().isEmpty() ? "" : " in place of the " + Words.all(taken.replaced());
    }
}
