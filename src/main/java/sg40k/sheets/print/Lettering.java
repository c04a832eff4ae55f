package sg40k.sheets.print;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.fontbox.ttf.CmapLookup;
import sg40k.explain.Notice;

/** Finds the characters that a PDF cannot show as they were typed. */
final class Lettering {
    /** What stands in for a character that the fonts lack. */
    static final String MISSING = "\uFFFD";

    private static final int MOST_NAMED = 12;
    private static final String REMEDY = " To keep them, write an HTML file and print that from a browser.";

    private Lettering() {}

    static List<Notice> warnings(String page, CmapLookup plain, CmapLookup bold) {
        List<Notice> warnings = new ArrayList<>();
        String lacking = named(page, letter -> plain.getGlyphId(letter) == 0 || bold.getGlyphId(letter) == 0);
        if (!lacking.isEmpty()) {
            warnings.add(Notice.warning(
                    "The PDF's font lacks " + lacking + ", so it prints " + MISSING + " for each." + REMEDY));
        }
        String reversed = named(page, Lettering::runsRightToLeft);
        if (!reversed.isEmpty()) {
            warnings.add(Notice.warning("The PDF cannot set " + reversed + " from right to left." + REMEDY));
        }
        return List.copyOf(warnings);
    }

    private static boolean runsRightToLeft(int letter) {
        byte direction = Character.getDirectionality(letter);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    private static String named(String page, IntPredicate troublesome) {
        List<String> letters = page.codePoints()
                .filter(letter -> letter > '~' && troublesome.test(letter))
                .distinct()
                .limit(MOST_NAMED + 1L)
                .mapToObj(Character::toString)
                .toList();
        return letters.size() > MOST_NAMED
                ? String.join(" ", letters.subList(0, MOST_NAMED)) + " and more"
                : String.join(" ", letters);
    }
}
