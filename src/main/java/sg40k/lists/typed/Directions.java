package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.orders.Orders;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;

/** Reads the lines that organise an army: orders under a unit, its notes, and platoon headings. */
final class Directions {
    /** "Army leader: Captain", standing apart from the unit that it names. */
    final List<Order> byName = new ArrayList<>();

    private final Context context;
    private final Map<String, Integer> headed = new HashMap<>();
    private Optional<Order> platoon = Optional.empty();
    private Optional<Line> firstInPlatoon = Optional.empty();

    Directions(Context context) {
        this.context = context;
    }

    /**
     * Takes a statement about a unit, and says how it was read.
     *
     * @param owner the entry that the line is near enough to belong to
     * @param target the same, or the inner entry that the line is under
     */
    Optional<String> take(Statement numbered, Optional<Entry> owner, Optional<Entry> target) {
        Statement statement = numbered.withoutUnit();
        Line line = statement.line();
        boolean under = owner.filter(entry -> line.isUnder(entry.heading) || line.indent() > entry.heading.indent())
                .isPresent();
        Optional<Order.Kind> kind = Order.Kind.of(statement.key()).filter(one -> fits(one, statement, under));
        if (kind.equals(Optional.of(Order.Kind.ARMY_LEADER))
                && !statement.saysYes()
                && !statement.saysNo()
                && namesUnit(statement)) {
            byName.add(order(kind.get(), statement, OptionalInt.empty()));
            return Optional.of("the army leader");
        }
        if (owner.isEmpty() || target.isEmpty()) {
            return Optional.empty();
        }
        Entry entry = numbered.unit().isPresent() ? owner.get() : target.get();
        Optional<String> reading = kind.map(one -> {
                    entry.orders.add(order(one, statement, numbered.unit()));
                    return "for " + entry.name() + ": " + one.words().toLowerCase(Locale.ROOT);
                })
                .or(() -> under ? note(numbered, entry) : Optional.empty());
        reading.ifPresent(any -> owner.get().lastLine = line.number());
        return reading;
    }

    /** "Grenades: frag, krak" is kit, and a "Platoon:" that is not under a unit is a heading. */
    private static boolean fits(Order.Kind kind, Statement statement, boolean under) {
        return switch (kind) {
            case ARMY_LEADER -> true;
            case GRENADES ->
                statement.saysNo() || Orders.grenadeUse(statement.text()).isPresent() || statement.keyIs("grenade use");
            case PLATOON -> under && !statement.value().isEmpty();
            case LEADS -> !statement.value().isEmpty() || statement.keyIs("platoon leader");
            default ->
                kind.isSwitch()
                        ? statement.saysYes() || statement.saysNo()
                        : !statement.value().isEmpty();
        };
    }

    private boolean namesUnit(Statement statement) {
        List<Phrase> phrases =
                Phrases.of(statement.line(), statement.value(), context.lexicon, context.faction, List.of());
        return phrases.stream().noneMatch(phrase -> phrase.is(Sort.PROSE, Sort.WITH, Sort.COMMA, Sort.POINTS));
    }

    private static Order order(Order.Kind kind, Statement statement, OptionalInt unit) {
        return new Order(
                kind,
                statement.text(),
                statement.saysNo(),
                unit,
                statement.line(),
                0,
                statement.line().raw().length());
    }

    private static Optional<String> note(Statement statement, Entry entry) {
        if (statement.keyIs("no standard notes")) {
            entry.standardNotes = false;
        } else if (statement.keyIs("note; notes; rule; special rule; special rules")
                && !statement.value().isEmpty()) {
            entry.notes.add(statement.text());
        } else {
            return Optional.empty();
        }
        return Optional.of("a note for " + entry.name());
    }

    /** "Platoon: Red", "2nd Platoon" or "Second Platoon with", naming no unit. */
    boolean beginPlatoon(Line line, List<Token> tokens, Shape shape) {
        if (!line.text().toLowerCase(Locale.ROOT).contains("platoon")) {
            return false;
        }
        List<Token> words = tokens.stream()
                .takeWhile(token -> !token.is("(") && !token.is("with"))
                .toList();
        Optional<Statement> keyed = Statement.of(line, tokens)
                .filter(one -> one.keyIs("platoon") && !one.value().isEmpty());
        boolean loose = words.stream().anyMatch(token -> token.is("platoon"))
                && shape.isNameless()
                && shape.phrases().stream().noneMatch(phrase -> phrase.namesGear() || phrase.is(Sort.LEADER));
        if (keyed.isEmpty() && !loose) {
            return false;
        }
        int end = words.size();
        while (end > 1 && words.get(end - 1).isMark()) {
            end--;
        }
        String name = keyed.isPresent()
                ? keyed.get().text()
                : line.words(words.get(0).start(), words.get(end - 1).end());
        boolean none = keyed.filter(Statement::saysNo).isPresent();
        platoon = Optional.of(new Order(Order.Kind.PLATOON, distinct(name), false, OptionalInt.empty(), line, 0, 0))
                .filter(any -> !none);
        firstInPlatoon = Optional.empty();
        return true;
    }

    /** Two headings that both say "Infantry Platoon" are two platoons. */
    private String distinct(String name) {
        int times = headed.merge(name, 1, Integer::sum);
        return times == 1 ? name : name + " " + times;
    }

    /** A heading that is not under the platoon's ends it. */
    void endPlatoon(Line heading) {
        platoon = platoon.filter(
                order -> heading.isUnder(order.line()) && !order.line().isTitled());
    }

    /** Puts a new entry in the platoon above it. If the platoon's units are indented, one that is not is outside. */
    void enlist(Entry entry) {
        platoon = platoon.filter(order ->
                firstInPlatoon.filter(first -> first.isUnder(order.line())).isEmpty()
                        || entry.heading.isUnder(order.line()));
        firstInPlatoon = firstInPlatoon.or(() -> Optional.of(entry.heading));
        entry.platoon = platoon.map(Order::value);
    }
}
