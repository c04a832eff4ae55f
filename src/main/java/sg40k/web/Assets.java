package sg40k.web;

import io.javalin.http.Context;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sg40k.explain.Resources;

/** Style sheets, scripts and fonts, all from the jar. */
final class Assets {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z-]*\\.(css|js|svg|ttf)");
    private static final Map<String, String> TYPES = Map.of(
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "svg",
            "image/svg+xml",
            "ttf",
            "font/ttf");
    private static final Map<String, String> KEPT_ELSEWHERE =
            Map.of("htmx.js", "META-INF/resources/webjars/htmx.org/2.0.7/dist/htmx.min.js");

    private Assets() {}

    static void serve(Context request, String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw Denied.unknownLink();
        }
        byte[] content = Resources.find(KEPT_ELSEWHERE.getOrDefault(name, "sg40k/web/" + name))
                .orElseThrow(Denied::unknownLink);
        String tag = "\"" + Integer.toHexString(Arrays.hashCode(content)) + "\"";
        // Javalin answers "not modified" when the tag matches.
        request.header("Cache-Control", "no-cache")
                .header("ETag", tag)
                .contentType(TYPES.getOrDefault(parts.group(1), "text/plain"))
                .result(content);
    }
}
