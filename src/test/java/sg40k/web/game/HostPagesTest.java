package sg40k.web.game;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.testing.Site.location;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sg40k.app.SavedArmies;
import sg40k.app.table.Games;
import sg40k.app.table.SavedGame;
import sg40k.game.Game;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.testing.Phone;
import sg40k.testing.Site;

class HostPagesTest {
    private static final String PASTED =
            "Army: Raiders & Co <3\nFaction: Ultramarines\n\nTactical Squad\n  5 Space Marine: wibble cannon\n";

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void start() {
        site = new Site(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aDoubleTapStartsOneGameWithThreeLinksAndItsListsWarnings() {
        String[] form = {"id", "once", "list-1", PASTED, "army-2", "orks"};
        site.post("/games", form);
        String page = site.get(location(site.post("/games", form))).body();
        assertThat(site.data().games().all()).hasSize(1);
        assertThat(Phone.addresses(page))
                .filteredOn(link -> !link.endsWith("/export"))
                .hasSize(3);
        assertThat(page)
                .contains("Raiders &amp; Co &lt;3", "QR code")
                .containsIgnoringCase("wibble cannon")
                .doesNotContain("Co <3");
    }

    @Test
    void listsWithDifferentHouseRulesAreKeptOnThePageUntilOneSetIsChosen() {
        long saved = new SavedArmies(site.data()).add(PASTED).id();
        String harsher = PASTED.replace("Raiders", "Wardens") + "\nHouse rule: kill-result: heavy-kills\n";
        HttpResponse<String> refused = site.post("/games", "army-1", "saved-" + saved, "list-2", harsher);
        assertThat(refused.statusCode()).isEqualTo(422);
        assertThat(Phone.plain(refused.body())).contains("one set of house rules", harsher.strip());

        site.post("/games", "army-1", "saved-" + saved, "list-2", harsher, "rules", "second");
        assertThat(newest().opening().houseRules().on()).contains(HouseRule.HEAVY_KILLS);
        site.post("/games", "army-1", "saved-" + saved, "list-2", harsher, "rules", "first");
        assertThat(newest().opening().houseRules()).isEqualTo(HouseRules.NONE);
    }

    @Test
    void anExportImportsAsTheSameGameUnderNewLinksAndOutlivesItsDeletion() {
        site.post("/games", "army-1", "eldar", "army-2", "orks");
        SavedGame first = site.data().games().all().get(0);
        Phone shared = new Phone(site, "/g/" + first.refereeKey());
        shared.take("begin");
        shared.take("add-marker");
        shared.take("undo");
        String export = shared.page("/export");

        site.post("/games/" + first.id() + "/delete");
        assertThat(site.get(shared.home()).statusCode()).isEqualTo(404);
        assertThat(upload(export).statusCode()).isEqualTo(303);
        assertThat(site.data().games().all()).hasSize(1);
        String key = site.data().games().all().get(0).refereeKey();
        assertThat(key).isNotEqualTo(first.refereeKey());
        assertThat(site.get("/g/" + key + "/export").body()).isEqualTo(export);
        assertThat(newest().length()).isEqualTo(3);
    }

    @Test
    void aFileThatIsNoGameIsRefusedByName() {
        HttpResponse<String> refused = upload("{\"format\": \"sg40k-game/1\", \"events\": [");
        assertThat(refused.statusCode()).isEqualTo(422);
        assertThat(refused.body()).contains("saved.json");
        assertThat(site.post("/games/import").statusCode()).isEqualTo(422);
        assertThat(site.data().games().all()).isEmpty();
    }

    private Game newest() {
        Games games = site.data().games();
        return games.seat(games.all().get(0).refereeKey()).orElseThrow().game();
    }

    private HttpResponse<String> upload(String json) {
        return site.upload("/games/import", "file", "saved.json", json);
    }
}
