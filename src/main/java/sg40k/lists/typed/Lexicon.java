package sg40k.lists.typed;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.codex.Near;
import sg40k.codex.UnitEntry;
import sg40k.wh40k.Faction;

/** The codex as the grammar asks it, with every answer remembered and a bound on the effort spent on nonsense. */
final class Lexicon {
    private static final Set<Definition.Kind> NAMED = Set.of(
            Definition.Kind.FACTION,
            Definition.Kind.UNIT,
            Definition.Kind.VEHICLE,
            Definition.Kind.PROFILE,
            Definition.Kind.WARGEAR,
            Definition.Kind.SWITCH,
            Definition.Kind.LATER);

    /** Far more different runs of words than the longest real list has. Past it, only short exact names are sought. */
    private static final int PATIENCE = 40_000;

    private static final int SPELLING_PATIENCE = 4_000;
    private static final int SHORT_NAME = 3;

    private final Codex codex;
    private final Map<String, List<Definition>> definitions = new HashMap<>();
    private final Map<String, List<Near>> corrections = new HashMap<>();
    private final Map<List<String>, Optional<Member>> members = new HashMap<>();
    private int suggested;

    Lexicon(Codex codex) {
        this.codex = codex;
    }

    Codex codex() {
        return codex;
    }

    int longestName() {
        return definitions.size() > PATIENCE ? SHORT_NAME : codex.longestName();
    }

    List<Definition> find(String name) {
        return definitions.size() > PATIENCE && !definitions.containsKey(name)
                ? codex.find(NAMED, name, Faction.UNKNOWN)
                : definitions.computeIfAbsent(name, any -> codex.find(NAMED, name, Faction.UNKNOWN));
    }

    Set<Definition.Kind> kinds(String name) {
        Set<Definition.Kind> kinds = EnumSet.noneOf(Definition.Kind.class);
        find(name).forEach(definition -> kinds.add(definition.kind()));
        return kinds;
    }

    Optional<Member> member(UnitEntry unit, String name) {
        List<String> key = List.of(unit.faction().name(), unit.name(), name);
        if (members.size() > PATIENCE / 2
                && !members.containsKey(key)
                && find(name).isEmpty()) {
            return Optional.empty();
        }
        return members.computeIfAbsent(key, any -> codex.member(unit, name));
    }

    /** The names that a slip of the finger would explain, all equally near. The shorter a word, the less is forgiven. */
    List<Near> corrections(String name, Faction faction) {
        int letters = Names.key(name).length();
        if (letters < 4 || (corrections.size() > SPELLING_PATIENCE && !corrections.containsKey(name))) {
            return List.of();
        }
        return corrections.computeIfAbsent(name, any -> {
            List<Near> near = codex.nearest(NAMED, name, letters < 9 ? 1 : 2, faction);
            return near.stream()
                    .filter(one -> one.distance() == near.get(0).distance() && one.distance() > 0)
                    .filter(one -> letters > 4
                            || (Codex.UNITS.contains(one.kind())
                                    && one.spelling().equals(one.name())
                                    && one.name().length() > letters))
                    .filter(one ->
                            (letters > 6 && one.distance() == 1) || name.regionMatches(true, 0, one.spelling(), 0, 1))
                    .toList();
        });
    }

    List<String> suggestions(Set<Definition.Kind> kinds, String name, Faction faction) {
        return ++suggested > SPELLING_PATIENCE / 10 ? List.of() : codex.suggestions(kinds, name, faction);
    }
}
