package sg40k.lists.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import sg40k.explain.Notice;
import sg40k.explain.Words;

/** Keeps a file of nonsense from burying the player in notices. */
public final class Flood {
    private static final int MOST = 100;

    private Flood() {}

    /** The same notices, up to a hundred for each unit and a hundred for the other lines. One warning counts the rest. */
    public static List<Notice> stemmed(List<Notice> notices) {
        List<Notice> kept = new ArrayList<>();
        List<Notice> over = new ArrayList<>();
        Map<OptionalInt, Integer> told = new HashMap<>();
        for (Notice notice : notices) {
            boolean room = notice.place().isEmpty() || told.merge(notice.unit(), 1, Integer::sum) <= MOST;
            (room ? kept : over).add(notice);
        }
        if (!over.isEmpty()) {
            kept.add(Notice.warning(Words.count(over.size(), "more notice") + " from here on "
                            + (over.size() == 1 ? "is" : "are")
                            + " not shown; mend those above, or see how each line was read with --explain")
                    .at(over.get(0).place()));
        }
        return kept;
    }
}
