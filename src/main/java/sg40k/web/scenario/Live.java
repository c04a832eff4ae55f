package sg40k.web.scenario;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.function.Supplier;
import sg40k.web.Pages;

/** A page that asks every little while whether the part of it that can change has done so. */
final class Live {
    private Live() {}

    /** Answers with the page, unless it is the page itself asking, and it has this version already. */
    static void show(Context request, String version, String template, Supplier<Map<String, Object>> values) {
        if (Pages.isFragment(request) && version.equals(request.queryParam("seen"))) {
            request.status(HttpStatus.NO_CONTENT);
        } else {
            Pages.show(request, "scenario/" + template, values.get());
        }
    }
}
