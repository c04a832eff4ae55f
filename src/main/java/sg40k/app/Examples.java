package sg40k.app;

import java.util.List;
import java.util.Optional;
import sg40k.explain.Resources;
import sg40k.stargrunt.Force;

/** The example armies that are packed in the jar. */
public final class Examples {
    /** The key is its file's name without the ending. */
    public record Example(String key, String name, String summary, String text) {}

    // A jar's folder cannot be listed, so a test holds this to the folder.
    private static final List<Example> ALL = List.of(
                    "ultramarines",
                    "imperial-guard",
                    "eldar",
                    "orks",
                    "chaos",
                    "tyranids",
                    "sisters-of-battle",
                    "space-wolves-forum-post")
            .stream()
            .map(Examples::read)
            .toList();

    private Examples() {}

    public static List<Example> all() {
        return ALL;
    }

    public static Optional<Example> find(String key) {
        return ALL.stream().filter(example -> example.key().equals(key)).findFirst();
    }

    private static Example read(String key) {
        String text = Resources.text("sg40k/examples/" + key + ".txt");
        Force force = ListDraft.of(text).force();
        return new Example(key, force.name(), SavedArmies.summary(force), text);
    }
}
