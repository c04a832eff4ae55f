package sg40k.lists.definitions;

import java.util.ArrayList;
import java.util.List;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.explain.Resources;

/** The codex that comes with the program. Loading indexes its names; an entry is read when it is first asked for. */
public final class BuiltIn {
    /** Where factions share a name and the army's is unknown, the earlier file wins. */
    private static final List<String> FILES = List.of(
            "factions",
            "words",
            "weapons",
            "wargear",
            "space-marines",
            "imperial-vehicles",
            "imperial-guard",
            "eldar",
            "orks",
            "chaos",
            "tyranids",
            "squats",
            "sisters-of-battle",
            "imperial-agents",
            "necrons");

    private static final Codex CODEX = load();

    private BuiltIn() {}

    public static Codex codex() {
        return CODEX;
    }

    private static Codex load() {
        List<Definition> definitions = new ArrayList<>();
        for (String name : FILES) {
            String file = name.concat(".txt");
            definitions.addAll(Definitions.file(file, Resources.text("sg40k/codex/".concat(file))));
        }
        return Codex.EMPTY.with(definitions);
    }
}
