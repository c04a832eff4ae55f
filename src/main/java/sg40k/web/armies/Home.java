package sg40k.web.armies;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sg40k.app.ListImport;
import sg40k.app.SavedArmies;
import sg40k.explain.Refusal;
import sg40k.web.Denied;
import sg40k.web.Fields;
import sg40k.web.Pages;

/** The home page: the saved armies, and the ways to begin another. */
record Home(SavedArmies armies) {
    void show(Context request) {
        long justDeleted = new Fields(request).number("deleted").orElse(0);
        Pages.show(
                request,
                "armies/home",
                Map.of("armies", armies.all(), "deleted", armies.deleted(), "justDeleted", justDeleted));
    }

    void paste(Context request) {
        String text = new Fields(request).text("text");
        Pages.goTo(request, text.isBlank() ? "/armies/new" : address(armies.add(ListImport.pastedToEdit(text))));
    }

    /** If one of several files is refused, none is saved. */
    void upload(Context request) throws IOException {
        List<String> texts = new ArrayList<>();
        for (UploadedFile file : request.uploadedFiles("file")) {
            if (!file.filename().isEmpty()) {
                try (InputStream content = file.content()) {
                    texts.add(ListImport.fileToEdit(file.filename(), content.readAllBytes()));
                }
            }
        }
        if (texts.isEmpty()) {
            throw new Refusal("Choose a file first.");
        }
        List<SavedArmies.Army> added = texts.stream().map(armies::add).toList();
        Pages.goTo(request, added.size() == 1 ? address(added.get(0)) : "/");
    }

    void delete(Context request) {
        long id = id(request);
        if (!armies.delete(id)) {
            throw noSuchArmy();
        }
        Pages.goTo(request, "/?deleted=" + id);
    }

    void restore(Context request) {
        if (!armies.restore(id(request))) {
            throw noSuchArmy();
        }
        Pages.goTo(request, "/");
    }

    static String address(SavedArmies.Army army) {
        return "/armies/" + army.id();
    }

    static long id(Context request) {
        return Fields.whole(request.pathParam("id")).orElseThrow(Denied::unknownLink);
    }

    static Denied noSuchArmy() {
        return new Denied(
                HttpStatus.NOT_FOUND, "There is no such army. If it was deleted, the home page can bring it back.");
    }
}
