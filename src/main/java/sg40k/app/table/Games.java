package sg40k.app.table;

import java.util.List;
import java.util.Optional;
import sg40k.game.Game;
import sg40k.game.table.Opening;
import sg40k.scenario.Scenario;
import sg40k.stargrunt.Force;
import sg40k.store.Database;
import sg40k.store.GameStore;

/** The games of a data folder. An origin names whatever started a game, and starts no more than one. */
public final class Games {
    private final GameStore store;

    public Games(Database database) {
        store = new GameStore(database);
    }

    /** Starts the game of a finished set-up, or gives the one that this origin has started already. */
    public SavedGame start(String origin, Scenario scenario, Force one, Force two) {
        return SavedGame.of(store.add(origin, Game.start(Opening.of(one, two, scenario)), ""));
    }

    public Optional<SavedGame> startedFrom(String origin) {
        return store.byOrigin(origin).map(SavedGame::of);
    }

    /** Newest first. */
    public List<SavedGame> all() {
        return store.all().stream().map(SavedGame::of).toList();
    }
}
