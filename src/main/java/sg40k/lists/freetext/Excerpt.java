package sg40k.lists.freetext;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Place;
import sg40k.lists.freetext.grammar.ArmyBook;
import sg40k.lists.freetext.grammar.Sketch;
import sg40k.lists.freetext.grammar.UnitGrammar.Input;

/**
 * Lines that must be read together, and can be read apart from all others: most often one unit's.
 *
 * @param above the unit before them
 */
record Excerpt(List<Input> lines, ArmyBook book, @Nullable Sketch above) {

    Place place() {
        return book.place(lines.get(0).line())
                .through(lines.get(lines.size() - 1).line().number);
    }
}
