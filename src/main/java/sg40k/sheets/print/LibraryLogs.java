package sg40k.sheets.print;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Keeps the PDF libraries' remarks about fonts and layout from players, who can do nothing with them. */
final class LibraryLogs {
    /** Held, because a logger that nothing refers to forgets its level. */
    private static final List<Logger> LOGGERS =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    private LibraryLogs() {}

    static void silence() {
        LOGGERS.forEach(logger -> logger.setLevel(Level.OFF));
    }
}
