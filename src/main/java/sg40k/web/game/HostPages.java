package sg40k.web.game;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import sg40k.app.DataFolder;
import sg40k.app.Examples;
import sg40k.app.SavedArmies;
import sg40k.app.table.Games;
import sg40k.app.table.Muster;
import sg40k.app.table.SavedGame;
import sg40k.explain.Refusal;
import sg40k.game.table.Opening;
import sg40k.scenario.Both;
import sg40k.scenario.Player;
import sg40k.web.Denied;
import sg40k.web.Link;
import sg40k.web.Pages;

/** The host's list of games: starting, importing and deleting them, and handing out their links. */
final class HostPages {
    private static final String SAVED = "saved-";
    private static final String EXAMPLE = "example-";

    private final Games games;
    private final SavedArmies armies;

    HostPages(DataFolder data) {
        games = data.games();
        armies = new SavedArmies(data);
    }

    void list(Context request) {
        show(request, "");
    }

    void start(Context request) {
        Posted posted = new Posted(request);
        Muster.Rules rules = Stream.of(Muster.Rules.values())
                .filter(each -> posted.text("rules").equals(Optional.of(each.name())))
                .findFirst()
                .orElse(Muster.Rules.SHARED);
        try {
            open(request, games.start(origin(posted), Muster.of(Both.each(side -> list(posted, side)), rules)));
        } catch (Refusal refusal) {
            // The same page again, so that a pasted list is not lost.
            request.status(HttpStatus.UNPROCESSABLE_CONTENT);
            show(request, refusal.words());
        }
    }

    void bringIn(Context request) throws IOException {
        UploadedFile file = request.uploadedFile("file");
        if (file == null || file.filename().isEmpty()) {
            throw new Refusal("Choose the file of an exported game first.");
        }
        try (InputStream in = file.content()) {
            String json = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            open(request, games.bringIn(origin(new Posted(request)), file.filename(), json));
        }
    }

    void links(Context request) {
        SavedGame game = game(request);
        Opening opening = games.seat(game.refereeKey())
                .orElseThrow(Denied::unknownLink)
                .game()
                .opening();
        Pages.show(
                request,
                "game/links",
                Map.of(
                        "game",
                        game,
                        "opening",
                        opening,
                        "players",
                        game.playerKeys().map(key -> Link.to(request, "/g/" + key)),
                        "referee",
                        Link.to(request, "/g/" + game.refereeKey())));
    }

    void delete(Context request) {
        games.delete(id(request));
        Pages.goTo(request, "/games");
    }

    private void show(Context request, String refusal) {
        Map<String, String> saved = new LinkedHashMap<>();
        armies.all().forEach(army -> saved.put(SAVED + army.id(), army.name() + " (" + army.summary() + ")"));
        Map<String, String> examples = new LinkedHashMap<>();
        Examples.all().forEach(army -> examples.put(EXAMPLE + army.key(), army.name() + " (" + army.summary() + ")"));
        Posted posted = new Posted(request);
        Function<String, String> sent = name -> posted.text(name).orElse("");
        Pages.show(
                request,
                "game/games",
                Map.of(
                        "games", games.all(),
                        "saved", saved,
                        "examples", examples,
                        "sent", sent,
                        "refusal", refusal,
                        "id", UUID.randomUUID().toString()));
    }

    // A pasted list beats the one picked above it.
    private String list(Posted posted, Player side) {
        String picked = posted.text("army-" + side.number()).orElse("");
        return posted.text("list-" + side.number())
                .filter(text -> !text.isEmpty())
                .or(() -> armies.all().stream()
                        .filter(army -> picked.equals(SAVED + army.id()))
                        .map(SavedArmies.Army::text)
                        .findFirst())
                .or(() -> Examples.all().stream()
                        .filter(army -> picked.equals(EXAMPLE + army.key()))
                        .map(Examples.Example::text)
                        .findFirst())
                .orElseThrow(() -> new Refusal("Pick or paste an army for " + side.words() + "."));
    }

    private SavedGame game(Context request) {
        return games.find(id(request)).orElseThrow(Denied::unknownLink);
    }

    private static long id(Context request) {
        String id = request.pathParam("id");
        if (!id.matches("\\d{1,15}")) {
            throw Denied.unknownLink();
        }
        return Long.parseLong(id);
    }

    private static String origin(Posted posted) {
        return "host-" + posted.id().orElseGet(() -> UUID.randomUUID().toString());
    }

    private static void open(Context request, SavedGame game) {
        Pages.goTo(request, "/games/" + game.id());
    }
}
