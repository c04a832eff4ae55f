package sg40k.web.odds;

import io.javalin.config.RoutesConfig;
import java.util.Map;
import sg40k.app.ArmyOffer;
import sg40k.app.DataFolder;
import sg40k.app.SavedArmies;
import sg40k.web.Fields;
import sg40k.web.Pages;

/** The odds page. Its address holds the whole question, so an answer can be reloaded or kept. */
public final class OddsRoutes {
    private OddsRoutes() {}

    public static void add(RoutesConfig routes, DataFolder data) {
        SavedArmies armies = new SavedArmies(data);
        routes.get("/odds", request -> {
            Question question = Question.of(Fields.of(request), ArmyOffer.all(armies));
            Pages.show(request, "odds/page", Map.of("question", question, "answer", Answer.to(question)));
        });
    }
}
