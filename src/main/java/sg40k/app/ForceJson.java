package sg40k.app;

import sg40k.json.ForceDocument;
import sg40k.json.Json;
import sg40k.sheets.SheetOptions;
import sg40k.stargrunt.Force;

/** A force as its published document, holding what its sheets would. */
public final class ForceJson {
    private ForceJson() {}

    public static String of(Force force, SheetOptions options) {
        ForceDocument whole = ForceDocument.of(force, options.explain());
        ForceDocument document = options.unit().map(whole::only).orElse(whole);
        return Json.pretty(options.explain() ? document.with(options.readings()) : document);
    }
}
