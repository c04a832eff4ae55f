package sg40k.lists.typed;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Keywords;
import sg40k.lists.typed.phrases.Phrase;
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

    final Entries entries;
    final Map<Integer, String> readings = new TreeMap<>();
    final Header header;
    final Totals totals = new Totals();
    final Directions directions;

    private final Context context;
    private final Wrapping wrapping;
    private final Faction army;
    private boolean allEntries = true;

    Outline(Context context) {
        this.context = context;
        army = context.faction;
        wrapping = new Wrapping(context);
        header = new Header(context);
        directions = new Directions(context);
        entries = new Entries(context, directions);
    }

    /** Whether every line with words on it is part of an entry. */
    boolean isAllEntries() {
        return allEntries;
    }

    /** @param next the next line that is not blank */
    void read(Line line, Optional<Line> next) {
        List<Token> tokens = wrapping.own(line, Tokens.of(line));
        if (line.hasStruckWords()) {
            context.notices.add(context.warning(line, "the words that are struck out here were not read"));
        }
        if (line.isTooLong()) {
            context.notices.add(context.warning(
                    line, "this line is longer than the limit of 20,000 characters, so it was skipped"));
            readings.put(line.number(), "skipped as too long");
        } else if (tokens.stream().allMatch(Token::isMark)) {
            if (!line.text().contains("//")) {
                entries.leaveGap();
            }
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
            allEntries &= entries.open()
                    .filter(entry -> entry.lastLine == line.number())
                    .isPresent();
        }
    }

    private Optional<String> statement(Line line, List<Token> tokens) {
        Optional<Statement> statement = Statement.of(line, tokens);
        Optional<Entry> near =
                entries.open().filter(entry -> !entries.hasGap() || line.indent() > entry.heading.indent());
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
            entries.close();
            return "the faction of the units below: " + faction.name();
        });
    }

    private Optional<String> section(Line line, List<Token> tokens) {
        boolean defined = entries.adjacent()
                        .filter(entry -> line.indent() > entry.heading.indent())
                        .isPresent()
                && tokens.size() == 1
                && Keywords.at(tokens, 0).isPresent();
        if (defined || !Sections.isTitle(tokens)) {
            return Optional.empty();
        }
        directions.endPlatoon(line);
        totals.section(entries.all.size());
        entries.close();
        return Optional.of(HEADING);
    }

    /** A group line of the plain form, or a heading whose name is to stand as it is quoted. */
    private Optional<String> group(Line line, List<Token> tokens) {
        if (tokens.size() > 1 && tokens.get(0).is("unit") && tokens.get(1).type() == Token.Type.QUOTED) {
            return named(line, tokens.get(1).text(), tokens.subList(2, tokens.size()));
        }
        Entry entry = entries.open().orElse(null);
        Optional<GroupLine> group = entry == null ? Optional.empty() : GroupLine.of(line, tokens, context);
        Optional<Who> who = entry == null ? Optional.empty() : group.flatMap(one -> one.join(entry, context));
        if (entry == null || who.isEmpty()) {
            return Optional.empty();
        }
        Reading rest = entries.reading(line, tokens.subList(group.get().rest(), tokens.size()));
        return speak(entry, new UnitGrammar(context, rest, entry, entry).about(who.get()));
    }

    /** Over the plain form's group lines, words that name no unit are the unit's name, whatever else they could mean. */
    private Optional<String> ownHeading(Line line, List<Token> tokens, Optional<Line> next) {
        return next.flatMap(below -> GroupLine.nameAbove(line, tokens, below, context))
                .flatMap(words -> named(
                        line,
                        line.words(tokens.get(0).start(), tokens.get(words - 1).end()),
                        tokens.subList(words, tokens.size())));
    }

    private Optional<String> named(Line line, String name, List<Token> rest) {
        Entry entry = entries.begin(line);
        entry.ownName = Optional.of(name);
        return speak(entry, new UnitGrammar(context, entries.reading(line, rest), entry, entry));
    }

    private Shape shape(Line line, List<Token> tokens, Optional<Line> next) {
        Shape first = new Shape(
                line, wrapping.completed(line, entries.reading(line, tokens).rest(), next), next, context);
        Optional<Entry> above = entries.adjacent();
        if (above.filter(entry -> line.isUnder(entry.level)).isPresent()) {
            return first;
        }
        List<Phrase> phrases = Titles.daemons(first.phrases(), above, context);
        return new Shape(line, Titles.settled(line, phrases, context, first::isFollowed), next, context);
    }

    private Optional<String> words(Line line, List<Token> tokens, Optional<Line> next) {
        Shape shape = shape(line, tokens, next);
        List<Phrase> phrases = shape.phrases();
        if (shape.isTalk()) {
            return Optional.of(REMARK);
        }
        if (shape.total().isPresent()) {
            return total(line, shape, shape.total().get());
        }
        if (directions.beginPlatoon(line, tokens, shape)) {
            entries.close();
            return Optional.of("a platoon: the units below are in it");
        }
        if (!entries.haveTroops()
                && !shape.hasGroupBelow()
                && ((Header.isTitle(phrases) && !isUnitAfterFaction(phrases))
                        || (shape.isNameless() && !shape.isCounted() && !shape.hasUnitBelow()))) {
            return title(line, phrases);
        }
        return troops(line, shape);
    }

    /** More of the open entry, a heading above units, or a new entry. */
    private Optional<String> troops(Line line, Shape shape) {
        Reading reading = new Reading(line, shape.phrases());
        Entry owner = entries.open().orElse(null);
        if (owner != null) {
            Continuation continuation = new Continuation(shape, owner, owner.over(line), entries.hasGap());
            if (continuation.holds()) {
                return more(owner, continuation, reading);
            }
        }
        if (shape.isHeading(entries.adjacent().isEmpty())) {
            return entries.haveTroops() ? heading(line, shape) : title(line, shape.phrases());
        }
        Entry entry = entries.begin(line);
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
        totals.section(entries.all.size());
        entries.close();
        return Optional.of(HEADING);
    }

    /** A sum straight under an entry is that entry's, if the entry lacks one; any other is of the units above. */
    private Optional<String> total(Line line, Shape shape, Phrase points) {
        Entry owner = entries.adjacent().orElse(null);
        boolean priced = entries.all.size() > 1
                && entries.all.get(entries.all.size() - 2).cost.isStated();
        boolean own = owner != null
                && !owner.cost.isClosed()
                && !shape.isArmyTotal()
                && (line.isUnder(owner.heading) || shape.isFollowed() || !shape.saysTotal())
                && owner.cost.couldComeTo(points.number(), priced || entries.all.size() == 1 || shape.isFollowed());
        if (own && owner != null) {
            owner.cost.ofAll(points.number());
            owner.inner.forEach(inner -> inner.paidByOwner = !inner.cost.isClosed());
            owner.lastLine = line.number();
            return Optional.of("the points of " + owner.name());
        }
        totals.add(line, points, entries.all.size(), entries.all.isEmpty() && !shape.saysTotal());
        entries.close();
        return Optional.of("a total");
    }

    /** The line's reading is put into words later, when its entries are complete. */
    private Optional<String> speak(Entry owner, UnitGrammar grammar) {
        entries.speak(owner, grammar);
        return Optional.of("");
    }
}
