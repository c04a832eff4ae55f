package sg40k.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Roll;
import sg40k.explain.Refusal;
import sg40k.game.Event;
import sg40k.game.Game;
import sg40k.game.table.Soundness;
import sg40k.scenario.Player;

/** The document {@code sg40k-event/1}: one step of a game, with its dice, its words and its outcome. */
public record EventDocument(
        String format,
        Integer number,
        Integer turn,
        Integer side,
        String action,
        String title,
        List<DieEntry> dice,
        List<String> steps,
        List<String> secrets,
        @Nullable Integer undoes,
        ChangeDocument change) {
    public static final String FORMAT = "sg40k-event/1";

    public record DieEntry(Integer sides, String purpose, Integer face) {
        Event.Thrown toThrown() {
            if (face < 1 || face > sides) {
                throw new Refusal("a die of " + sides + " sides cannot roll " + face);
            }
            return new Event.Thrown(new Roll(sides, purpose), face);
        }
    }

    public static EventDocument of(Event event) {
        return new EventDocument(
                FORMAT,
                event.number(),
                event.turn(),
                event.side().number(),
                event.action(),
                event.title(),
                Parts.each(
                        event.dice(),
                        thrown -> new DieEntry(
                                thrown.roll().sides(), thrown.roll().purpose(), thrown.face())),
                event.steps(),
                event.secrets(),
                Parts.orNull(event.undoes()),
                ChangeDocument.of(event.change()));
    }

    /** The game one stored event on. */
    public static Game replay(Game game, String json) {
        String what = "the saved game, step " + (game.length() + 1);
        EventDocument document = JsonReader.read(json, EventDocument.class, what);
        return Parts.within(what, () -> {
            Parts.requireFormat(document.format, FORMAT);
            Complete.require(document);
            return document.advance(game);
        });
    }

    Game applyTo(Game game) {
        return Parts.within("step " + (game.length() + 1), () -> advance(game));
    }

    private Game advance(Game game) {
        Parts.requireFormat(format, FORMAT);
        return sound(game.apply(new Event(
                number,
                turn,
                Player.numbered(side),
                action,
                title,
                Parts.each(dice, DieEntry::toThrown),
                steps,
                secrets,
                Parts.optional(undoes),
                change.toChange(game.opening()))));
    }

    static Game sound(Game game) {
        Soundness.fault(game.opening(), game.table()).ifPresent(fault -> {
            throw new Refusal(fault);
        });
        return game;
    }
}
