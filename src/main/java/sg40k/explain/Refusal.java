package sg40k.explain;

import java.util.Optional;

/** Input that cannot be used. The message is written for a player and names the cause. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String words;
    private final transient Optional<String> file;
    private final transient Notice inFile;

    public Refusal(String cause) {
        this(cause, Optional.empty(), Notice.warning(cause));
    }

    private Refusal(String words, Optional<String> file, Notice inFile) {
        super(words);
        this.words = words;
        this.file = file;
        this.inFile = inFile;
    }

    public static Refusal of(String file, String cause) {
        return new Refusal(file + ": " + cause, Optional.of(file), Notice.warning(cause));
    }

    public static Refusal at(Place place, String cause) {
        return new Refusal(
                place.words() + ": " + cause,
                Optional.of(place.file()),
                Notice.warning(cause).at(place));
    }

    public String words() {
        return words;
    }

    /** As a warning to show beside the text of this file: it points at its line, and leaves the file unnamed. */
    public Notice beside(String shown) {
        return file.equals(Optional.of(shown)) ? inFile : Notice.warning(words);
    }
}
