package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sg40k.codex.UnitEntry;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Keywords;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Sections;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/** Goes through a list line by line, and decides what each is: a statement, a heading, an entry, or more of one. */
final class Outline {
    private static final String REMARK = "skipped as a remark";
    private static final String HEADING = "skipped as a heading";

    final List<Entry> entries = new ArrayList<>();
    final Map<Integer, String> readings = new TreeMap<>();

    /** The entries that each line of units spoke of. */
    final Map<Line, List<Entry>> spoken = new LinkedHashMap<>();

    /** The lines that are no part of any entry, though they may stand among its lines. */
    final Set<Integer> independent = new HashSet<>();

    final Header header;
    final Totals totals = new Totals();
    final Directions directions;

    private final Context context;
    private final Wrapping wrapping;
    private final Faction army;
    private @Nullable Entry open;

    /** Whether a blank line has come since the open entry's last. */
    private boolean gap;

    private boolean begun;
    private int units;

    Outline(Context context) {
        this.context = context;
        army = context.faction;
        wrapping = new Wrapping(context);
        header = new Header(context);
        directions = new Directions(context);
    }

    /** @param next the next line that is not blank */
    void read(Line line, Optional<Line> next) {
        List<Token> tokens = wrapping.own(line, Tokens.of(line));
        if (line.isTooLong()) {
            context.notices.add(context.warning(
                    line, "this line is longer than the limit of 20,000 characters, so it was skipped"));
            readings.put(line.number(), "skipped as too long");
        } else if (tokens.stream().allMatch(Token::isMark)) {
            gap |= !line.text().contains("//");
            if (!line.raw().isBlank()) {
                readings.put(line.number(), line.text().contains("//") ? REMARK : "skipped as layout");
            }
        } else {
            statement(line, tokens)
                    .or(() -> group(line, tokens))
                    .or(() -> ownHeading(line, tokens, next))
                    .or(() -> section(line, tokens))
                    .or(() -> words(line, tokens.subList(Sections.prefix(tokens), tokens.size()), next))
                    .ifPresent(reading -> readings.put(line.number(), reading));
            if (open == null || open.lastLine != line.number()) {
                independent.add(line.number());
            }
        }
    }

    private Optional<String> statement(Line line, List<Token> tokens) {
        Optional<Statement> statement = Statement.of(line, tokens);
        Optional<Entry> near =
                Optional.ofNullable(open).filter(entry -> !gap || line.indent() > entry.heading.indent());
        return header.take(line, tokens)
                .or(() -> statement.flatMap(one -> directions.take(one, near, near.map(owner -> owner.over(line)))))
                .or(() -> statement.flatMap(this::allies))
                .or(() -> statement.flatMap(header::take))
                .or(() -> statement
                        .filter(one -> near.isEmpty() && one.keyIs("models"))
                        .map(any -> REMARK));
    }

    private Optional<String> allies(Statement statement) {
        if (!statement.keyIs("allies; ally; allied") || statement.value().isEmpty()) {
            return Optional.empty();
        }
        return (statement.saysNo() ? Optional.of(army) : Factions.named(statement, context.codex)).map(faction -> {
            context.faction = faction;
            close();
            return "the faction of the units below: " + faction.name();
        });
    }

    private Optional<String> section(Line line, List<Token> tokens) {
        boolean defined = open != null
                && !gap
                && line.indent() > open.heading.indent()
                && tokens.size() == 1
                && Keywords.at(tokens, 0).isPresent();
        if (defined || !Sections.isTitle(tokens)) {
            return Optional.empty();
        }
        directions.endPlatoon(line);
        totals.section(entries.size());
        close();
        return Optional.of(HEADING);
    }

    /** A group line of the plain form, or a heading whose name is to stand as it is quoted. */
    private Optional<String> group(Line line, List<Token> tokens) {
        if (tokens.size() > 1 && tokens.get(0).is("unit") && tokens.get(1).type() == Token.Type.QUOTED) {
            Entry entry = begin(line);
            entry.ownName = Optional.of(tokens.get(1).text());
            return speak(
                    entry, new UnitGrammar(context, reading(line, tokens.subList(2, tokens.size())), entry, entry));
        }
        Entry entry = open;
        Optional<GroupLine> group = entry == null ? Optional.empty() : GroupLine.of(line, tokens, context);
        Optional<Who> who = entry == null ? Optional.empty() : group.flatMap(one -> one.join(entry, context));
        if (entry == null || who.isEmpty()) {
            return Optional.empty();
        }
        Reading rest = reading(line, tokens.subList(group.get().rest(), tokens.size()));
        return speak(entry, new UnitGrammar(context, rest, entry, entry).about(who.get()));
    }

    /** Over the plain form's group lines, words that name no unit are the unit's name, whatever else they could mean. */
    private Optional<String> ownHeading(Line line, List<Token> tokens, Optional<Line> next) {
        return next.flatMap(below -> GroupLine.nameAbove(line, tokens, below, context))
                .flatMap(words -> {
                    Entry entry = begin(line);
                    entry.ownName = Optional.of(line.words(
                            tokens.get(0).start(), tokens.get(words - 1).end()));
                    return speak(
                            entry,
                            new UnitGrammar(
                                    context, reading(line, tokens.subList(words, tokens.size())), entry, entry));
                });
    }

    private Optional<String> words(Line line, List<Token> tokens, Optional<Line> next) {
        Shape first =
                new Shape(line, wrapping.completed(line, reading(line, tokens).rest(), next), next, context);
        boolean under = open != null && !gap && line.isUnder(open.level);
        List<Phrase> phrases = under
                ? first.phrases()
                : Titles.settled(
                        line,
                        Titles.daemons(
                                first.phrases(), Optional.ofNullable(open).filter(any -> !gap), context),
                        context,
                        first::isFollowed);
        Shape shape = new Shape(line, phrases, next, context);
        Reading reading = new Reading(line, phrases);
        if (shape.isTalk()) {
            return Optional.of(REMARK);
        }
        if (shape.total().isPresent()) {
            return total(line, shape, shape.total().get());
        }
        if (directions.beginPlatoon(line, tokens, shape)) {
            close();
            return Optional.of("a platoon: the units below are in it");
        }
        if (!begun
                && !shape.hasGroupBelow()
                && ((Header.isTitle(phrases) && !isUnitAfterFaction(phrases))
                        || (shape.isNameless() && !shape.isCounted() && !shape.hasUnitBelow()))) {
            return title(line, phrases);
        }
        Entry owner = open;
        if (owner != null) {
            Continuation continuation = new Continuation(shape, owner, owner.over(line), gap);
            if (continuation.holds()) {
                return more(owner, continuation, reading);
            }
        }
        if (shape.isHeading(gap || owner == null)) {
            return begun ? heading(line, shape) : title(line, phrases);
        }
        Entry entry = begin(line);
        Optional<String> read = speak(entry, new UnitGrammar(context, reading, entry, entry));
        entry.typedName = shape.nameIfUnknown();
        return read;
    }

    private Optional<String> more(Entry owner, Continuation continuation, Reading reading) {
        Line line = reading.line;
        Entry entry = owner.over(line);
        continuation.strayKit().ifPresent(entry.notices::add);
        UnitGrammar grammar = new UnitGrammar(context, reading, owner, entry);
        entry.partOver(line).ifPresent(grammar::about);
        return speak(owner, grammar);
    }

    /** Once the faction is stated, a line that is just the name of one of its units is no title. */
    private boolean isUnitAfterFaction(List<Phrase> phrases) {
        return header.factionLine.isPresent() && context.isOwnUnit(phrases.get(0));
    }

    private Optional<String> title(Line line, List<Phrase> phrases) {
        phrases.stream()
                .filter(phrase -> phrase.is(Sort.POINTS))
                .findFirst()
                .ifPresent(points -> totals.add(line, points, 0, true));
        return Optional.of(header.title(line, phrases) ? "the army's name" : HEADING);
    }

    private Optional<String> heading(Line line, Shape shape) {
        shape.faction().ifPresent(faction -> context.faction = faction);
        shape.anotherArmy().ifPresent(context.notices::add);
        directions.endPlatoon(line);
        totals.section(entries.size());
        close();
        return Optional.of(HEADING);
    }

    /** A sum straight under an entry is that entry's, if the entry lacks one; any other is of the units above. */
    private Optional<String> total(Line line, Shape shape, Phrase points) {
        Entry owner = open;
        boolean priced =
                entries.size() > 1 && entries.get(entries.size() - 2).cost.isStated();
        boolean own = owner != null
                && !gap
                && !owner.cost.isClosed()
                && !shape.isArmyTotal()
                && (line.isUnder(owner.heading) || shape.isFollowed() || !shape.saysTotal())
                && owner.cost.couldComeTo(points.number(), priced || entries.size() == 1 || shape.isFollowed());
        if (own && owner != null) {
            owner.cost.ofAll(points.number());
            owner.inner.forEach(inner -> inner.paidByOwner = !inner.cost.isClosed());
            owner.lastLine = line.number();
            return Optional.of("the points of " + owner.name());
        }
        totals.add(line, points, entries.size(), entries.isEmpty() && !shape.saysTotal());
        close();
        return Optional.of("a total");
    }

    private Reading reading(Line line, List<Token> tokens) {
        List<UnitEntry> inView = open == null
                ? List.of()
                : Stream.of(open, open.over(line))
                        .distinct()
                        .flatMap(entry -> entry.known.stream())
                        .toList();
        List<Phrase> phrases = Phrases.of(line, tokens, context.lexicon, context.faction, inView);
        return new Reading(line, Remarks.joined(line, phrases, remark -> Remarks.doubt(line, remark, begun, context)));
    }

    private Entry begin(Line line) {
        if (units > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNITS);
        }
        if (entries.size() - units > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNKNOWN);
        }
        Entry entry = new Entry(line, context.faction);
        entry.above = entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
        directions.enlist(entry);
        entries.add(entry);
        open = entry;
        return entry;
    }

    /** The line's reading is put into words later, when its entries are complete. */
    private Optional<String> speak(Entry owner, UnitGrammar grammar) {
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
        return Optional.of("");
    }

    private void close() {
        open = null;
    }
}
