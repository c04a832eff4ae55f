package sg40k.web.scenario;

import io.javalin.config.RoutesConfig;
import sg40k.app.DataFolder;

/** The addresses of the scenario pages. */
public final class ScenarioRoutes {
    private ScenarioRoutes() {}

    public static void add(RoutesConfig routes, DataFolder data) {}
}
