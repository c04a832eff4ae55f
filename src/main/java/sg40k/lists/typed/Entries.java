package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sg40k.codex.UnitEntry;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;

/** A list's entries so far, and the one that is open for more lines. */
final class Entries {
    final List<Entry> all = new ArrayList<>();

    /** The entries that each line of units spoke of. */
    final Map<Line, List<Entry>> spoken = new LinkedHashMap<>();

    private final Context context;
    private final Directions directions;
    private @Nullable Entry open;
    private boolean gap;
    private boolean begun;
    private int units;

    Entries(Context context, Directions directions) {
        this.context = context;
        this.directions = directions;
    }

    Optional<Entry> open() {
        return Optional.ofNullable(open);
    }

    /** The open entry, unless a blank line has come since its last. */
    Optional<Entry> adjacent() {
        return gap ? Optional.empty() : open();
    }

    boolean hasGap() {
        return gap;
    }

    void leaveGap() {
        gap = true;
    }

    boolean haveTroops() {
        return begun;
    }

    /** A line's phrases, with the open entry's members in view. */
    Reading reading(Line line, List<Token> tokens) {
        List<UnitEntry> inView = open == null
                ? List.of()
                : Stream.of(open, open.over(line))
                        .distinct()
                        .flatMap(entry -> entry.known.stream())
                        .toList();
        List<Phrase> phrases = Phrases.of(line, tokens, context.lexicon, context.faction, inView);
        return new Reading(line, Remarks.joined(line, phrases, remark -> Remarks.doubt(line, remark, begun, context)));
    }

    Entry begin(Line line) {
        if (units > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNITS);
        }
        if (all.size() - units > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNKNOWN);
        }
        Entry entry = new Entry(line, context.faction);
        entry.above = all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
        directions.enlist(entry);
        all.add(entry);
        open = entry;
        return entry;
    }

    /** Reads a line into the entry that it belongs to. */
    void speak(Entry owner, UnitGrammar grammar) {
        Line line = grammar.line();
        long before = owner.heading.equals(line)
                ? 0
                : owner.family().stream().filter(Entry::hasTroops).count();
        spoken.put(line, grammar.read());
        units += (int) (owner.family().stream().filter(Entry::hasTroops).count() - before);
        owner.lastLine = line.number();
        owner.hasSubLines |= line.isUnder(owner.heading) && !line.equals(owner.heading);
        begun |= owner.hasTroops();
        owner.spaced |= gap && !line.equals(owner.heading);
        gap = false;
    }

    void close() {
        open = null;
    }
}
