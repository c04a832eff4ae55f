package sg40k.web.scenario;

import io.javalin.http.Context;
import sg40k.app.setup.Seat;
import sg40k.explain.Refusal;
import sg40k.scenario.Player;
import sg40k.sheets.ForceSheets;
import sg40k.sheets.SheetOptions;
import sg40k.sheets.print.Paper;
import sg40k.sheets.print.Pdf;
import sg40k.sheets.scenario.Handout;
import sg40k.stargrunt.Force;
import sg40k.web.Pages;

/** The pages that a seat may print. */
final class Downloads {
    private Downloads() {}

    static void orders(Context request, Seat seat) {
        Handout handout = seat.handout();
        pdf(request, seat.open().title() + ", orders", Pdf.of(handout.page(paper(request))));
    }

    static void sheets(Context request, Seat seat) {
        Force force = seat.sheets(new Fields(request.queryParamMap()).one("side", Player.values()))
                .orElseThrow(() -> new Refusal("There are no such sheets for this link. Field a force first."));
        pdf(request, force.name(), ForceSheets.pdf(force, SheetOptions.STANDARD.on(paper(request))));
    }

    private static Paper paper(Context request) {
        return Fields.key(Paper.LETTER).equals(request.queryParam("paper")) ? Paper.LETTER : Paper.A4;
    }

    private static void pdf(Context request, String name, Pdf pdf) {
        Pages.download(request, name, "pdf", "application/pdf", pdf.bytes());
    }
}
