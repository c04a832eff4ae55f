package sg40k.sheets.print;

/** The sizes of paper that pages are set for. */
public enum Paper {
    A4("A4"),
    LETTER("letter");

    private final String css;

    Paper(String css) {
        this.css = css;
    }

    /** Its name in a style sheet. */
    String css() {
        return css;
    }
}
