package sg40k.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import sg40k.game.Event;
import sg40k.game.Game;
import sg40k.json.EventDocument;
import sg40k.json.Json;
import sg40k.json.OpeningDocument;

/** Games as logs of events. An event is added, and never changed. */
public final class GameStore {
    /**
     * A game without its contents.
     *
     * @param names the first side's and the second's
     * @param keys the first side's, the second's and the referee's
     * @param setUpKeys those of the set-up that it came from, if any, in the same order
     * @param length how many events it has
     * @param headline where its last event left it; empty before the first
     */
    public record Row(
            long id,
            Instant started,
            List<String> names,
            List<String> keys,
            List<String> setUpKeys,
            int length,
            String headline) {}

    private static final String ROWS = """
            SELECT id, started, one_name, two_name, one_key, two_key, referee_key, set_up_keys,
                   coalesce(number, 0) AS length, coalesce(headline, '') AS headline
            FROM games LEFT JOIN game_events
              ON game = id AND number = (SELECT max(number) FROM game_events WHERE game = id)
            """;

    private final Database database;

    public GameStore(Database database) {
        this.database = database;
    }

    /** Keeps a game with any events that it has, unless one of this origin is kept already. Gives the one kept. */
    public Row add(String origin, List<String> names, List<String> setUpKeys, Game game, String headline) {
        String opening = Json.line(OpeningDocument.of(game));

        return database.transact(handle -> byOrigin(handle, origin).orElseGet(() -> {
            handle.execute(
                    "INSERT INTO games (origin, started, one_name, two_name, one_key, two_key, referee_key,"
                            + " set_up_keys, opening) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    origin,
                    Instant.now().toString(),
                    names.get(0),
                    names.get(1),
                    LinkKeys.fresh(),
                    LinkKeys.fresh(),
                    LinkKeys.fresh(),
                    String.join(" ", setUpKeys),
                    opening);
            insert(handle, byOrigin(handle, origin).orElseThrow().id(), Optional.empty(), game.events(), headline);
            return byOrigin(handle, origin).orElseThrow();
        }));
    }

    /** Newest first. */
    public List<Row> all() {
        return database.alone(handle -> rows(handle, "ORDER BY id DESC"));
    }

    public Optional<Row> byId(long id) {
        return database.alone(handle -> rows(handle, "WHERE id = ?", id)).stream()
                .findFirst();
    }

    public Optional<Row> byKey(String key) {
        return database
                .alone(handle -> rows(handle, "WHERE one_key = ? OR two_key = ? OR referee_key = ?", key, key, key))
                .stream()
                .findFirst();
    }

    /** The game before any event. */
    public Optional<Game> opening(long id) {
        return database.alone(handle -> handle.select("SELECT opening FROM games WHERE id = ?", id)
                        .mapTo(String.class)
                        .findOne())
                .map(OpeningDocument::read);
    }

    /** The documents of up to so many events after this one, for {@link EventDocument#replay}. */
    public List<String> eventsAfter(long id, int number, int most) {
        return database.alone(handle -> handle.select(
                        "SELECT event FROM game_events WHERE game = ? AND number > ? ORDER BY number LIMIT ?",
                        id,
                        number,
                        most)
                .mapTo(String.class)
                .list());
    }

    public boolean hasStep(long id, String step) {
        return database.alone(handle -> handle.select("SELECT 1 FROM game_events WHERE game = ? AND step = ?", id, step)
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    /** Adds one step's events, all or none, and on disk. False if the log has moved on or the game is gone. */
    public boolean append(long id, String step, List<Event> events, String headline) {
        return database.transact(handle -> {
            boolean next = rows(handle, "WHERE id = ?", id).stream()
                    .anyMatch(row -> row.length() + 1 == events.get(0).number());
            if (next) {
                insert(handle, id, Optional.of(step), events, headline);
            }
            return next;
        });
    }

    public void delete(long id) {
        database.alone(handle -> handle.execute("DELETE FROM games WHERE id = ?", id));
    }

    private static void insert(Handle handle, long id, Optional<String> step, List<Event> events, String headline) {
        for (int place = 0; place < events.size(); place++) {
            Event event = events.get(place);
            boolean last = place == events.size() - 1;
            handle.execute(
                    "INSERT INTO game_events (game, number, step, headline, event) VALUES (?, ?, ?, ?, ?)",
                    id,
                    event.number(),
                    last ? step.orElse(null) : null,
                    last ? headline : "",
                    Json.line(EventDocument.of(event)));
        }
    }

    private static Optional<Row> byOrigin(Handle handle, String origin) {
        return rows(handle, "WHERE origin = ?", origin).stream().findFirst();
    }

    private static List<Row> rows(Handle handle, String which, Object... values) {
        return handle.select(ROWS + which, values)
                .map((row, context) -> new Row(
                        row.getLong("id"),
                        Instant.parse(row.getString("started")),
                        List.of(row.getString("one_name"), row.getString("two_name")),
                        List.of(row.getString("one_key"), row.getString("two_key"), row.getString("referee_key")),
                        Stream.of(row.getString("set_up_keys").split(" "))
                                .filter(key -> !key.isEmpty())
                                .toList(),
                        row.getInt("length"),
                        row.getString("headline")))
                .list();
    }
}
