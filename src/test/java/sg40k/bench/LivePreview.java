package sg40k.bench;

import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sg40k.app.Examples;
import sg40k.testing.Site;

/** The editor's answer to a keystroke, on loopback: cards, notices and controls for the 1,492-point example. */
final class LivePreview {
    private static final int UNTIMED = 20;
    private static final int TIMED = 200;

    private LivePreview() {}

    static void run() throws Exception {
        String list = Examples.find("ultramarines").orElseThrow().text();
        Path folder = Files.createTempDirectory("sg40k-preview");
        List<Double> times = new ArrayList<>();
        try (Site site = new Site(folder)) {
            for (int key = 0; key < UNTIMED + TIMED; key++) {
                String text = list.replace("Aeneas", "Aeneas " + key);
                times.add(Timings.of(() -> cards(site.post("/armies/preview", "text", text))));
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        Timings timed = new Timings(times.subList(UNTIMED, times.size()));
        Timings.report(
                "live preview of a 1,500-point list: median, 95th percentile",
                "%.1f ms, %.1f ms".formatted(timed.median(), timed.percentile(95)),
                "50 ms");
    }

    private static String cards(HttpResponse<String> answer) {
        if (!answer.body().contains("Chain of command")) {
            throw new IllegalStateException("the preview has no cards: " + answer.body());
        }
        return answer.body();
    }
}
