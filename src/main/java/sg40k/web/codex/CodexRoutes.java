package sg40k.web.codex;

import io.javalin.config.RoutesConfig;
import java.util.Map;
import sg40k.web.Fields;
import sg40k.web.Pages;

/** The codex: a shelf, a search or an entry, by the address's query. */
public final class CodexRoutes {
    private CodexRoutes() {}

    public static void add(RoutesConfig routes) {
        routes.get("/codex", request -> {
            Fields fields = Fields.of(request);
            Visit visit = Visit.of(fields.text("faction"), fields.text("find"), fields.text("name"));
            Pages.show(request, "codex/page", Map.of("visit", visit));
        });
    }
}
