package sg40k.web.codex;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sg40k.app.Armies;
import sg40k.testing.Browser;
import sg40k.testing.Site;

class CodexPageTest {
    @TempDir
    Path folder;

    @Test
    void everyEntryOnEveryShelfOpens() {
        Stream.concat(Stream.of(""), Armies.standard().browser().factionNames().stream())
                .forEach(faction -> assertThat(
                                Visit.of(faction, "", "").browser().shelf())
                        .allSatisfy(listing -> assertThat(
                                        Visit.of(faction, "", listing.name()).pages())
                                .as(faction + ": " + listing.name())
                                .isNotEmpty()));
    }

    @Test
    void anUnknownNameOrFactionIsExplained() {
        try (Site site = new Site(folder)) {
            assertThat(site.get("/codex?name=hevy+bolta").body()).contains("did you mean Heavy Bolter");
            assertThat(site.get("/codex?find=%3Cscript%3E").body())
                    .contains("&lt;script&gt;")
                    .doesNotContain("<script>");
            assertThat(site.get("/codex?faction=Zoats").statusCode()).isEqualTo(422);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {Browser.PHONE, Browser.DESKTOP})
    void isBrowsedByFactionAndSearchedAsYouType(int width) {
        try (Site site = new Site(folder);
                Browser tab = new Browser(width).open(site.address("/codex")).audit("codex")) {
            tab.tap("Eldar").tap("Howling Banshee").awaitText("In Stargrunt").audit("codex-entry");
            tab.fill("Find a name", "bolter").awaitText("entries for “bolter”").audit("codex-search");
            tab.tap("Heavy Bolter").awaitText("In the hands of an ordinary human");
        }
    }
}
