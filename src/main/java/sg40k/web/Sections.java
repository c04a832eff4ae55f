package sg40k.web;

import io.javalin.config.RoutesConfig;
import java.util.Map;
import sg40k.app.DataFolder;

/** Joins each section of the page to the services that it fronts. */
final class Sections {
    private Sections() {}

    static void add(RoutesConfig routes, DataFolder data) {
        routes.get(
                "/",
                request ->
                        Pages.show(request, "about", Map.of("file", data.file().toString(), "lan", false)));
    }
}
