package sg40k.lists.definitions;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sg40k.codex.Codex;
import sg40k.codex.Definition;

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
            // A module finds its own resource without first asking the runtime's modules for it.
            try (InputStream in = BuiltIn.class.getModule().getResourceAsStream("sg40k/codex/".concat(file))) {
                byte[] bytes = Objects.requireNonNull(in, file).readAllBytes();
                definitions.addAll(Definitions.file(file, new String(bytes, StandardCharsets.UTF_8)));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return Codex.EMPTY.with(definitions);
    }
}
