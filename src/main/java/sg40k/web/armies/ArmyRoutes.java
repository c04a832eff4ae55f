package sg40k.web.armies;

import io.javalin.config.RoutesConfig;
import sg40k.app.DataFolder;

/** The addresses of the armies pages. */
public final class ArmyRoutes {
    private ArmyRoutes() {}

    public static void add(RoutesConfig routes, DataFolder data) {}
}
