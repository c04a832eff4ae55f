package sg40k.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sg40k.testing.Browser;
import sg40k.testing.Site;

class GuardTest {
    private static Site site;

    @BeforeAll
    static void start(@TempDir Path folder) {
        site = new Site(folder);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void everyAnswerCarriesAPolicyThatAllowsNoInlineScript() {
        for (String path : List.of("/about", "/nothing", "/assets/htmx.js")) {
            assertThat(site.get(path)
                            .headers()
                            .firstValue("Content-Security-Policy")
                            .orElseThrow())
                    .contains("default-src 'none'", "script-src 'self';");
        }
    }

    @Test
    void aForeignHostHeaderIsRefused() throws IOException {
        assertThat(raw("GET /about HTTP/1.1\r\nHost: localhost\r\n")).startsWith("HTTP/1.1 200");
        assertThat(raw("GET /about HTTP/1.1\r\nHost: localhost.example\r\n")).startsWith("HTTP/1.1 403");
    }

    @Test
    void aPostFromAnotherSiteIsRefused() {
        assertThat(site.send(site.form("/stop").header("Origin", "http://other.example"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(site.send(site.form("/stop").header("Origin", "null")).statusCode())
                .isEqualTo(403);
        assertThat(site.send(site.form("/stop").header("Sec-Fetch-Site", "same-site"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(site.send(site.form("/stop")
                                .header("Origin", site.address("/").replaceFirst("/$", "")))
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void anUploadPastTheLimitIsRefusedBeforeItIsRead() throws IOException {
        assertThat(raw("POST /stop HTTP/1.1\r\nHost: localhost\r\nContent-Length: 30000000\r\n"))
                .startsWith("HTTP/1.1 413")
                .contains("limit of 20 MB");
    }

    @Test
    void onlyAssetsAreServedFromTheJar() {
        assertThat(site.get("/assets/site.css").statusCode()).isEqualTo(200);
        HttpResponse<String> outside = site.get("/assets/WebServer.class");
        assertThat(outside.statusCode()).isEqualTo(404);
        assertThat(outside.body()).contains("There is nothing at this address");
    }

    @Test
    void onANetworkTheHostsPagesNeedTheHostsLink(@TempDir Path folder) {
        try (Site shared = new Site(folder, true)) {
            assertThat(shared.get("/about").statusCode()).isEqualTo(403);
            assertThat(shared.get("/s/../about").statusCode()).isIn(400, 403, 404);
            assertThat(shared.get("/assets/site.css").statusCode()).isEqualTo(200);
            assertThat(shared.get("/host/a-guess").statusCode()).isEqualTo(404);
            assertThat(shared.get("/about").statusCode()).isEqualTo(403);
            assertThat(shared.get(shared.hostLink()).statusCode()).isEqualTo(303);
            assertThat(shared.get("/about").statusCode()).isEqualTo(200);
        }
    }

    @Test
    void theSitesOwnPagesSuitAPhone() {
        try (Browser phone = new Browser(Browser.PHONE)) {
            phone.open(site.address("/nothing"))
                    .awaitText("There is nothing at this address")
                    .audit("problem");
            phone.open(site.address("/about")).awaitText("Robin Powell").audit("about");
            phone.tap("Stop sg40k").awaitText("has stopped").audit("stopped");
        }
    }

    // Java's HTTP client will not send these headers.
    private static String raw(String head) throws IOException {
        return site.raw(head, "");
    }
}
