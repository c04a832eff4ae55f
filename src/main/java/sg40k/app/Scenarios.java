package sg40k.app;

import java.util.function.Function;
import sg40k.json.Json;
import sg40k.json.ScenarioDocument;
import sg40k.json.ScoreDocument;
import sg40k.scenario.Player;
import sg40k.scenario.PlayerView;
import sg40k.scenario.Scenario;
import sg40k.scenario.SharedView;
import sg40k.scenario.score.Score;
import sg40k.sheets.scenario.Handout;

/** Scenarios as each reader may see them, and scores. */
public final class Scenarios {
    /** Whose eyes a scenario is for. */
    public enum View {
        REFEREE,
        ONE,
        TWO,
        SHARED
    }

    private Scenarios() {}

    public static Handout handout(Scenario scenario, View view) {
        return seen(scenario, view, Handout::of, Handout::of, Handout::of);
    }

    /** One line of JSON. */
    public static String json(Scenario scenario, View view) {
        return Json.line(seen(scenario, view, ScenarioDocument::of, ScenarioDocument::of, ScenarioDocument::of));
    }

    public static String json(Score score) {
        return Json.pretty(ScoreDocument.of(score));
    }

    /** The one place where a view is chosen: every format is made from what this hands it, and from nothing else. */
    private static <T> T seen(
            Scenario scenario,
            View view,
            Function<Scenario, T> referee,
            Function<PlayerView, T> player,
            Function<SharedView, T> shared) {
        return switch (view) {
            case REFEREE -> referee.apply(scenario);
            case ONE -> player.apply(scenario.viewOf(Player.ONE));
            case TWO -> player.apply(scenario.viewOf(Player.TWO));
            case SHARED -> shared.apply(scenario.shared());
        };
    }
}
