package sg40k.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sg40k.game.Game;

/** The document {@code sg40k-game/1}: a whole game, with both sides' secrets, for export and import. */
public record GameDocument(String format, OpeningDocument opening, List<EventDocument> events) {
    public static final String FORMAT = "sg40k-game/1";

    /** The one key that is read before the rest, so that another kind of file is refused as that. */
    public record Heading(@Nullable String format) {}

    public static GameDocument of(Game game) {
        return new GameDocument(FORMAT, OpeningDocument.of(game), Parts.each(game.events(), EventDocument::of));
    }

    /** Replays an exported game from its outcomes. A refusal calls it {@code name}. */
    public static Game read(String json, String name) {
        String text = json.startsWith("\uFEFF") ? json.substring(1) : json;
        Heading heading = JsonReader.read(text, Heading.class, name);
        return Parts.within(name, () -> {
            Parts.requireFormat(heading.format, FORMAT);
            return JsonReader.read(text, GameDocument.class, "the game").toGame();
        });
    }

    private Game toGame() {
        Complete.require(this);
        Game game = opening.toGame();
        for (EventDocument event : events) {
            game = event.applyTo(game);
        }
        return game;
    }
}
