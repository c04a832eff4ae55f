package sg40k.web.game;

import io.javalin.config.RoutesConfig;
import sg40k.app.DataFolder;

/** The addresses of the game pages. */
public final class GameRoutes {
    private GameRoutes() {}

    public static void add(RoutesConfig routes, DataFolder data) {}
}
