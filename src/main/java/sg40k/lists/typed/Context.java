package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.Limits;
import sg40k.wh40k.Faction;

/** What every part of the grammar needs: the names, the faction whose names are preferred, and a way to speak. */
final class Context {
    private static final int LONGEST_QUOTE = 60;

    final Lexicon lexicon;
    final Codex codex;
    final List<Notice> notices = new ArrayList<>();
    private final String file;
    Faction faction;

    Context(String file, Lexicon lexicon, Faction faction) {
        this.file = file;
        this.lexicon = lexicon;
        this.faction = faction;
        codex = lexicon.codex();
    }

    Place place(Line line) {
        return Place.at(file, line.number());
    }

    Notice warning(Line line, String text) {
        return Notice.warning(text).at(place(line));
    }

    Notice info(Line line, String text) {
        return Notice.info(text).at(place(line));
    }

    /** A warning that offers the nearest known names. */
    Notice unknown(Line line, Phrase phrase, Set<Definition.Kind> kinds, String outcome) {
        List<String> nearest = lexicon.suggestions(kinds, phrase.typed(), faction);
        String offer = nearest.isEmpty() ? "" : "; did you mean " + Words.any(nearest) + "?";
        return warning(line, quoted(phrase.typed()) + " is not in the codex, so " + outcome + offer)
                .suggesting(phrase.typed(), nearest);
    }

    /** Owns up to a corrected spelling, which is a doubt if other names are as near. */
    Optional<Notice> correction(Line line, Phrase phrase, String taken) {
        if (!phrase.isCorrected()) {
            return Optional.empty();
        }
        String text = quoted(phrase.typed()) + " was read as " + taken;
        List<String> rivals =
                phrase.rivals().stream().filter(name -> !name.equals(taken)).toList();
        List<String> readings = Stream.concat(Stream.of(taken), rivals.stream()).toList();
        Notice notice = rivals.isEmpty() ? info(line, text) : warning(line, text + ", but may be " + Words.any(rivals));
        return Optional.of(notice.suggesting(phrase.typed(), readings));
    }

    /** A count that no unit could have is refused here, before any arithmetic is done with it. */
    int checked(Line line, String what, long count) {
        if (count > Limits.FIGURES) {
            throw Refusal.at(place(line), Limits.tooManyFigures(what, count));
        }
        return (int) count;
    }

    static String quoted(String words) {
        return '"' + (words.length() > LONGEST_QUOTE ? words.substring(0, LONGEST_QUOTE) + "..." : words) + '"';
    }
}
