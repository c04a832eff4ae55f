package sg40k.sheets.text;

import java.util.ArrayList;
import java.util.List;

/** Measures and wraps text as a terminal shows it. */
public final class Columns {
    /** No line of text output is wider. */
    public static final int PAGE = 100;

    private static final char REPLACEMENT = '\uFFFD';

    /** First and last code points of the blocks that take two columns: East Asian scripts and emoji. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private Columns() {}

    /** The text with breaks and tabs as spaces, and a visible mark for whatever could drive a terminal. */
    public static String harmless(String text) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            safe.appendCodePoint(Character.isWhitespace(letter) ? ' ' : isControl(letter) ? REPLACEMENT : letter);
            at += Character.charCount(letter);
        }
        return safe.toString();
    }

    /** Whether it is a control code, a change of writing direction, or no character at all. */
    public static boolean isControl(int letter) {
        return Character.isISOControl(letter)
                || (letter >= 0x202A && letter <= 0x202E)
                || (letter >= 0x2066 && letter <= 0x2069)
                || (letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE)
                || letter == 0xFFFE
                || letter == 0xFFFF;
    }

    public static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            width += width(letter);
            at += Character.charCount(letter);
        }
        return width;
    }

    /** Harmless lines of at most this width, broken at spaces where there are any. There is always one. */
    public static List<String> wrap(String text, int width) {
        if (text.length() <= width && isPlain(text)) {
            return List.of(text.strip());
        }
        String safe = harmless(text).strip();
        List<String> lines = new ArrayList<>();
        int start = 0;
        do {
            int end = endOfLine(safe, start, width);
            lines.add(safe.substring(start, end).stripTrailing());
            start = end;
            while (start < safe.length() && safe.charAt(start) == ' ') {
                start++;
            }
        } while (start < safe.length());
        return lines;
    }

    static String spaces(int count) {
        return " ".repeat(Math.max(0, count));
    }

    private static int endOfLine(String text, int start, int width) {
        int lastSpace = start;
        int used = 0;
        for (int at = start; at < text.length(); ) {
            int letter = text.codePointAt(at);
            if (letter == ' ') {
                lastSpace = at;
            }
            used += width(letter);
            if (used > width && at > start) {
                return lastSpace > start ? lastSpace : at;
            }
            at += Character.charCount(letter);
        }
        return text.length();
    }

    private static int width(int letter) {
        if (letter < 0x300) {
            return 1;
        }
        for (int[] block : WIDE) {
            if (letter >= block[0] && letter <= block[1]) {
                return 2;
            }
        }
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT ? 0 : 1;
    }

    /** Nearly all text is printable ASCII, which needs no care. */
    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
                return false;
            }
        }
        return true;
    }
}
