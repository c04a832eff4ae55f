package sg40k.lists.freetext;

import static sg40k.lists.freetext.words.Sort.*;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Collectors;
import sg40k.explain.Notice;
import sg40k.lists.freetext.grammar.Focus;
import sg40k.lists.freetext.grammar.Sketch;
import sg40k.lists.freetext.words.Line;
import sg40k.lists.freetext.words.Phrase;
import sg40k.lists.freetext.words.Phrases;
import sg40k.lists.freetext.words.SectionTitles;
import sg40k.wh40k.ListUnit;

/** Asks about lines that made units, but that the list as a whole shows may be a title, a remark or another list. */
final class Strays {
    final List<Notice> notices = new ArrayList<>();
    private final NavigableMap<Integer, Ranking> byLine;
    private final List<Ranking> all;
    private final Outline outline;

    Strays(Rankings rankings, Outline outline) {
        this.outline = outline;
        byLine = rankings.byLine;
        all = List.copyOf(byLine.values());
        long priced = all.stream().filter(one -> one.best.points().isPresent()).count();
        for (Ranking one : all.size() > 2 ? all : List.<Ranking>of()) {
            doubtStray(one, priced * 4 >= all.size() * 3L || priced == all.size() - 1);
        }
        for (int at = 1; at < all.size(); at++) {
            doubtHeading(all.get(at - 1), all.get(at));
        }
        doubtSummary();
        outline.asides.forEach(walk -> doubtAnotherList(walk.line));
    }

    /** A line with no points may be a title or a remark, if it is unlike the entries or stands apart from them. */
    private void doubtStray(Ranking ranking, boolean amongPriced) {
        Phrases phrases = ranking.excerpt.lines().get(0).phrases();
        boolean first = ranking.equals(all.get(0)) && !outline.named;
        String words = wordsOf(ranking);
        boolean shouted = first && isShouted(words) && all.stream().skip(1).noneMatch(one -> isShouted(wordsOf(one)));
        Phrases heard = phrases.but(ASIDE, COST);
        boolean talks = phrases.but(LABEL).has(ASIDE, UNKNOWN);
        boolean nicknamed = !heard.has(COLLECTIVE, GEAR)
                && ranking.best.units().stream()
                        .anyMatch(unit ->
                                unit.size() > 1 && (talks || unit.title().isPresent()));
        boolean unpriced = amongPriced && !heard.has(GEAR) && (first || talks);
        boolean bare = !heard.has(NUMBER, TIMES_AFTER) && (unpriced || shouted || (first && nicknamed));
        boolean wordy = phrases.only(ASIDE).size() > 1 || !phrases.only(UNKNOWN).areAll(CAPITAL) || words.endsWith(":");
        boolean outside =
                wordy && outline.text.apart.contains(ranking.excerpt.place().line()) && !phrases.has(WITH, NO);
        if (isOneLine(ranking) && ranking.best.points().isEmpty() && (bare || outside)) {
            String advice = first && outline.name.isEmpty()
                    ? "if it is the army's name, write \"Army: " + words + '"'
                    : "if it is a remark, start it with //";
            notices.add(Notice.warning(Focus.quoted(words) + " was read as a unit; " + advice)
                    .at(ranking.excerpt.place()));
        }
    }

    /** A name alone, as "Terminators:" or "Imperial Guard", may only head the units below it. */
    private void doubtHeading(Ranking ranking, Ranking next) {
        Phrases words = ranking.excerpt.lines().get(0).phrases();
        Phrase name = words.at(0);
        boolean single = words.but(MARK).size() == 1;
        boolean unarmed = name.is(TROOPS) && words.areAll(NAME, UNKNOWN, MARK) && !words.has(GEAR);
        boolean alone = unarmed && isOneLine(ranking);
        boolean overSquad = next.excerpt.lines().get(0).phrases().at(0).is(SQUAD);
        boolean heads = name.is(PLURAL)
                ? overSquad
                : name.is(FACTION) && ranking.best.units().stream().anyMatch(unit -> unit.size() > 1);
        // "2 Tactical Squads", and then "Squad 1" and "Squad 2".
        boolean itemised = overSquad
                && isOneLine(ranking)
                && !words.has(GEAR)
                && ranking.best.made.size() > 1
                && kinds(List.of(next)).containsAll(kinds(List.of(ranking)));
        if (itemised
                || (alone && ((single && heads) || words.at(words.size() - 1).is(COLON)))) {
            notices.add(Notice.warning(Sketch.mayBeHeading(words.first(TROOPS, SQUADS)))
                    .at(ranking.excerpt.place()));
        }
    }

    private void doubtAnotherList(Line line) {
        boolean amid = byLine.lowerKey(line.number) != null && byLine.higherKey(line.number) != null;
        if (amid && SectionTitles.mayBeginAnotherList(line)) {
            String text = "this may begin another list, but the units below were read as more of the same army";
            notices.add(Notice.warning(text + "; delete any that are not in it").at(outline.text.book.place(line)));
        }
    }

    /** A last line of several kinds of unit, all of them listed above, may only sum the army up. */
    private void doubtSummary() {
        if (all.size() < 2) {
            return;
        }
        Ranking last = all.get(all.size() - 1);
        Set<String> kinds = kinds(List.of(last));
        boolean several =
                last.best.reading.sketches.stream().filter(Sketch::isEntry).count() > 1 && kinds.size() > 1;
        if (several && isOneLine(last) && kinds(all.subList(0, all.size() - 1)).equals(kinds)) {
            notices.add(Notice.warning(
                            "these were read as more units; if they only repeat those above, start the line with //")
                    .at(last.excerpt.place()));
        }
    }

    private static Set<String> kinds(List<Ranking> rankings) {
        return rankings.stream()
                .flatMap(one -> one.best.units().stream())
                .map(ListUnit::name)
                .collect(Collectors.toSet());
    }

    private static boolean isOneLine(Ranking ranking) {
        return ranking.excerpt.lines().size() == 1 && !ranking.best.made.isEmpty();
    }

    private static String wordsOf(Ranking ranking) {
        Line line = ranking.excerpt.lines().get(0).line();
        return line.words(line.from, line.text.length());
    }

    private static boolean isShouted(String words) {
        return words.contains(" ") && words.chars().noneMatch(Character::isLowerCase);
    }
}
