package sg40k.lists.typed;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.tokens.Line;

/** The sums that a list states, held against what its units come to. */
final class Totals {
    /**
     * @param from the first entry that it may be a sum of, if it is not a sum of all
     * @param to the entry after the last
     * @param limit whether it is the size of the game, which an army may fall short of
     */
    private record Stated(Line line, Phrase points, int from, int to, boolean limit) {}

    private final List<Stated> stated = new ArrayList<>();
    private int since;

    /** Later sums may be of the entries from here on. */
    void section(int entries) {
        since = entries;
    }

    void add(Line line, Phrase points, int entries, boolean limit) {
        stated.add(new Stated(line, points, since, entries, limit));
        since = entries;
    }

    /** @param points what each entry comes to, where it has a cost */
    List<Notice> check(List<Optional<BigDecimal>> points, Context context) {
        List<Notice> notices = new ArrayList<>();
        List<BigDecimal> upTo = new ArrayList<>(List.of(BigDecimal.ZERO));
        points.forEach(one -> upTo.add(upTo.get(upTo.size() - 1).add(one.orElse(BigDecimal.ZERO))));
        BigDecimal all = upTo.get(points.size());
        long unpriced = points.stream().filter(Optional::isEmpty).count();
        for (Stated total : unpriced == points.size() ? List.<Stated>of() : stated) {
            BigDecimal figure = total.points().number();
            BigDecimal part = upTo.get(total.to()).subtract(upTo.get(total.from()));
            BigDecimal last = upTo.get(total.to()).subtract(upTo.get(Math.max(0, total.to() - 1)));
            if (Stream.of(all, part, last, upTo.get(total.to())).anyMatch(sum -> sum.compareTo(figure) == 0)) {
                continue;
            }
            boolean whole = total.to() == 0 || total.to() == points.size();
            String text = "the list says " + Words.plain(figure) + " points, but "
                    + (whole ? "its units" : "the units above")
                    + " add up to " + Words.plain(whole ? all : part)
                    + (unpriced == 0 ? "" : " (" + Words.count(unpriced, "entry has", "entries have") + " no points)");
            boolean within = total.limit() && all.compareTo(figure) < 0;
            notices.add(within ? context.info(total.line(), text) : context.warning(total.line(), text));
        }
        return notices;
    }
}
