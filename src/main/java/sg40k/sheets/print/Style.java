package sg40k.sheets.print;

import sg40k.explain.Resources;

/** The style sheets, which are resources. Their rules apply inside an element of class "sheet". */
public final class Style {
    private Style() {}

    /** A style sheet by its path under sg40k/sheets, such as "cards.css". */
    public static String sheet(String name) {
        return Resources.text("sg40k/sheets/" + name);
    }

    /** The rule that sets the size of the paper. */
    public static String size(Paper paper) {
        return "@page { size: " + paper.css() + "; }\n";
    }
}
