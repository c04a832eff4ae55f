package sg40k.lists.input;

import sg40k.explain.Refusal;

/** How much of a list is read. Anything more is refused at once, by the limit's name. */
public final class Limits {
    private static final int MEGABYTE = 1024 * 1024;

    public static final int FILE_BYTES = 20 * MEGABYTE;
    public static final int UNZIPPED_BYTES = 50 * MEGABYTE;
    public static final int NESTING = 100;
    public static final int UNITS = 2000;
    public static final int FIGURES = 1000;
    public static final int SELECTIONS_IN_A_UNIT = 1000;

    /** Far more than 2,000 real units have, and few enough to hold in memory. */
    public static final int SELECTIONS = 250_000;

    public static final String TOO_MANY_SELECTIONS =
            "the roster has more than 250,000 selections, too many for a list within the limit of 2,000 units";
    public static final String TOO_MANY_UNKNOWN =
            "more than 2,000 lines name nothing that is in the codex; give the army list alone";
    public static final int UNKNOWN_NAMES = 4_000;
    public static final String TOO_MANY_UNKNOWN_NAMES =
            "more than the limit of 4,000 names are not in the codex; give the army list alone, and define any of your own";
    public static final String FILE_TOO_BIG = "the file is larger than the limit of 20 MB";
    public static final String UNZIPPED_TOO_BIG = "unzipped, the file is larger than the limit of 50 MB";
    public static final String NESTED_TOO_DEEP = "its nesting is deeper than the limit of 100 levels";
    public static final String TOO_MANY_UNITS = "the list has more than the limit of 2,000 units";

    private static final int TEXT_LINES = 200_000;
    private static final int TEXT_CHARACTERS = 3_000_000;

    private Limits() {}

    /** Refuses a typed list, export or CSV file that is ten times as long as the limit on units allows. */
    public static void checkText(String fileName, String text) {
        if (text.length() > TEXT_CHARACTERS || text.lines().count() > TEXT_LINES) {
            throw Refusal.of(fileName, "the text is longer than the limit of 200,000 lines or 3,000,000 characters");
        }
    }

    public static String tooManyFigures(String unit, long figures) {
        return unit + " has " + figures + " figures, more than the limit of 1,000 figures in a unit";
    }
}
