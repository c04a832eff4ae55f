package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Words;
import sg40k.lists.muster.Gear;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Weapon;

/** What the readers of one entry share: where it stands, what the codex knows of it, and the notices so far. */
final class Setting {
    final Codex codex;
    final Faction faction;
    final Selection root;
    /** The codex's entry of the same name. */
    final Optional<UnitEntry> known;
    /** Whether it has profiles for its figures or vehicles. If not, as in a plain-text export, the codex gives all. */
    final boolean detailed;
    /** Whether the whole list is without profiles, so that their lack is nothing to remark on. */
    final boolean namesOnly;

    final boolean namesAHandWeapon;

    final List<Notice> notices = new ArrayList<>();
    private final String file;
    private final Set<String> told;

    Setting(String file, Codex codex, Faction faction, Selection root, boolean namesOnly, Set<String> told) {
        this.namesOnly = namesOnly;
        this.file = file;
        this.codex = codex;
        this.faction = faction;
        this.root = root;
        this.told = told;
        known = unit(root.name());
        namesAHandWeapon = namesOnly
                && root.all()
                        .flatMap(one -> codex.kit(one.name(), faction).stream())
                        .anyMatch(kit -> Gear.is(kit, Weapon.Kind.CLOSE_COMBAT));
        detailed = root.all()
                .anyMatch(
                        one -> Stream.concat(one.profiles(Statline.Kind.CREATURE), one.profiles(Statline.Kind.VEHICLE))
                                .findAny()
                                .isPresent());
    }

    /** A named character may be known without the titles after the comma. */
    Optional<UnitEntry> unit(String name) {
        return codex.unit(name, faction)
                .or(() -> codex.unit(Labels.plain(name), faction))
                .or(() -> codex.unit(name.split(", ", 2)[0], faction));
    }

    /** The character that the entry is, or starts with. */
    Optional<Member> namesake() {
        return known.map(entry -> entry.members().get(0)).filter(first -> first.character() && first.usual() > 0);
    }

    Place place(Selection selection) {
        return new Place(file, selection.line(), selection.lastLine());
    }

    /** Tells it unless it has been told of this roster already. */
    void once(Notice notice, Selection about) {
        if (told.add(notice.text())) {
            notices.add(notice.at(Place.at(file, about.line())));
        }
    }

    /** Warns of a name that is in no codex, with the nearest that are. */
    void unknown(Selection selection, Set<Definition.Kind> kinds, String outcome) {
        if (told.add(selection.name() + outcome)) {
            List<String> near = codex.suggestions(kinds, selection.name(), faction);
            String later = codex.isLater(selection.name()) ? " is from a later edition" : " is not in the codex";
            String advice = near.isEmpty() ? "" : "; did you mean " + Words.any(near) + "?";
            notices.add(Notice.warning("\"" + selection.name() + "\"" + later + ", so " + outcome + advice)
                    .at(Place.at(file, selection.line()))
                    .suggesting(selection.name(), near));
        }
    }
}
