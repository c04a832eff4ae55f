package sg40k.web;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.testing.Site.location;
import static sg40k.testing.Site.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sg40k.app.SavedArmies;
import sg40k.explain.Resources;
import sg40k.game.Event;
import sg40k.game.Game;
import sg40k.store.Database;
import sg40k.testing.Phone;
import sg40k.testing.Site;

/** A data file as the first release wrote it, and the links that were handed out from it. */
class FrozenDatabaseTest {
    private static final String HOST = "/host/1-v5Af6wtS_FA2OMKdsxVBsR";
    private static final String ANN = "/s/ixsDI0W-fZYXeNBpeLND1pkv";
    private static final String BOB = "/s/IbOylTGoJmMox1cFocMTcMsb";
    private static final String MARINES = "/g/xvEn3AmdyXBytJoWsMHqNDDa";
    private static final String GUARD = "/g/BcuRGkLy4IMG92uEWeQsz0bL";

    private Site site;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve(Database.FILE_NAME), Resources.bytes("frozen/database-1.sqlite"));
        site = new Site(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void theArmyOpensAndTheDeletedOneComesBack() {
        assertThat(location(site.get(HOST))).isEqualTo("/");
        assertThat(page("/")).contains("Spear of Calth", "Ultramarines, 3 units, 769 pts", "Third Picket");
        assertThat(page("/armies/1")).contains("1 Space Marine: heavy bolter");
        assertThat(new SavedArmies(site.data()).deleted())
                .extracting(SavedArmies.Army::name)
                .containsExactly("Third Picket");
        assertThat(site.get("/armies/2").statusCode()).isEqualTo(404);

        location(site.post("/armies/2/restore"));
        assertThat(page("/armies/2")).contains("// remark: hold the bridge till dawn");
    }

    @Test
    void theSetUpGoesOnFromWhereItStopped() {
        assertThat(page("/scenarios")).contains("Ann", "Bob");
        assertThat(page(ANN))
                .contains("Roadblock", "Ann fielded a force", "Waiting for Bob")
                .doesNotContain("River Crossing");
        assertThat(page(ANN + "/army")).contains("Third Picket", "617");
        assertThat(page(BOB)).contains("River Crossing");
        assertThat(page(BOB + "/army")).contains("Spear of Calth", "1,234");

        location(site.post(BOB + "/army", "step", "paper"));
        location(site.post(ANN, "step", "place", "sector", "1", "terrain", "hill"));
    }

    @Test
    void theGameHasEveryStepAndCanBePlayedOn() {
        assertThat(page("/games")).contains("Spear of Calth against Third Picket", "6 steps");
        assertThat(game().events())
                .extracting(Event::action)
                .containsExactly("begin", "go-first", "fire", "set-unit", "set-unit", "undo");
        assertThat(page(MARINES + "/log")).contains("Squad Aeneas fires at Blue Reserve", "Taken back: Red One");
        // Red One was given two markers, and then three, which was undone.
        assertThat(suppression()).isEqualTo(2);

        new Phone(site, GUARD).take("undo");
        assertThat(suppression()).isZero();
    }

    private int suppression() {
        return game().table().find("2-u2").orElseThrow().suppression();
    }

    private Game game() {
        return site.data()
                .games()
                .seat(GUARD.substring("/g/".length()))
                .orElseThrow()
                .game();
    }

    private String page(String path) {
        return words(site.get(path));
    }
}
