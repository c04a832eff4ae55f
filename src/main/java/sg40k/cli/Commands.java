package sg40k.cli;

import java.util.List;
import java.util.Optional;

/** The commands by name. Only the one that is called gets loaded, which keeps a cold start short. */
final class Commands {
    static final List<String> NAMES = List.of("convert", "list", "codex", "odds", "scenario", "fit", "score", "serve");

    private Commands() {}

    static Optional<Object> named(String name, Console console) {
        if (!NAMES.contains(name)) {
            return Optional.empty();
        }
        try {
            var maker = Class.forName(
                            "sg40k.cli." + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Command")
                    .getDeclaredConstructor(Console.class);
            return Optional.of(maker.newInstance(console));
        } catch (ReflectiveOperationException absent) {
            return Optional.empty();
        }
    }
}
