package sg40k.lists.editing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sg40k.explain.Place;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;

/** Changes to a text, each given by the line numbers of the original. Every other line keeps its bytes and its ending. */
final class Splice {
    private final List<Line> lines;
    private final List<String> endings = new ArrayList<>();
    private final String newline;

    /** What stands in place of a line: nothing, if it is deleted. */
    private final Map<Integer, List<String>> replaced = new HashMap<>();

    private final Map<Integer, List<String>> inserted = new HashMap<>();

    Splice(String text) {
        lines = Line.all(text);
        int at = 0;
        for (Line line : lines) {
            at += line.raw().length();
            int length = text.startsWith("\r\n", at) ? 2 : Math.min(1, text.length() - at);
            endings.add(text.substring(at, at + length));
            at += length;
        }
        newline = endings.isEmpty() || endings.get(0).isEmpty() ? "\n" : endings.get(0);
    }

    Optional<Line> line(int number) {
        return number >= 1 && number <= lines.size() ? Optional.of(lines.get(number - 1)) : Optional.empty();
    }

    boolean isChanged() {
        return !replaced.isEmpty() || !inserted.isEmpty();
    }

    void replace(Line line, int start, int end, String words) {
        replaced.put(
                line.number(),
                List.of(line.raw().substring(0, start) + words + line.raw().substring(end)));
    }

    /** New words after the same indent and bullet, and before the same remark. */
    void rewrite(Line line, String words) {
        List<Token> tokens = Tokens.of(line);
        replace(line, tokens.get(0).start(), tokens.get(tokens.size() - 1).end(), words);
    }

    /** A remark after "//" stays. */
    void delete(Line line) {
        List<Token> tokens = Tokens.of(line);
        int remark = line.raw()
                .indexOf(
                        "//",
                        tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).end());
        replaced.put(
                line.number(),
                remark < 0 ? List.of() : List.of(indent(line) + line.raw().substring(remark)));
    }

    /** Takes words out with the comma or brackets that held them, or the whole line if nothing else is on it. */
    void cut(Line line, int start, int end) {
        List<Token> tokens = Tokens.of(line);
        List<Token> before =
                tokens.stream().filter(token -> token.end() <= start).toList();
        List<Token> after =
                tokens.stream().filter(token -> token.start() >= end).toList();
        if (Stream.concat(before.stream(), after.stream()).allMatch(Token::isMark)) {
            delete(line);
            return;
        }
        Optional<Token> left = before.stream().reduce((earlier, later) -> later);
        Optional<Token> right = after.stream().findFirst();
        int from = start;
        int to = end;
        if (left.filter(token -> token.is("(")).isPresent()
                && right.filter(token -> token.is(")")).isPresent()) {
            from = left.get().start();
            to = right.get().end();
        } else if (right.filter(token -> token.is(",") || token.is(":")).isPresent() && after.size() > 1) {
            to = after.get(1).start();
        } else if (left.filter(token -> token.is(",") || token.is("-") || token.is(":"))
                .isPresent()) {
            from = left.get().start();
        }
        boolean closesUp = to == line.raw().length() || line.raw().charAt(to) == ' ';
        replace(line, closesUp ? line.raw().substring(0, from).stripTrailing().length() : from, to, "");
    }

    /** After line 0 is at the top. */
    void insertAfter(int number, String line) {
        inserted.computeIfAbsent(number, any -> new ArrayList<>()).add(line);
    }

    /** Adds an order under a unit's entry, saying which unit it is for if the entry makes several. */
    Splice order(Placed unit, String order) {
        Placed.Block block = unit.block();
        insertAfter(
                block.lastLine(),
                indent(block.heading()) + "  " + order + (block.units() > 1 ? " (unit " + unit.number() + ")" : ""));
        return this;
    }

    /**
     * Puts a new line in place of some of the army's statements, or else at the end.
     *
     * @param written the line for a statement that shared a line with one that goes
     */
    <T> String amend(
            List<T> all,
            Function<T, Place> place,
            Predicate<T> goes,
            Function<T, String> written,
            Optional<String> added) {
        List<Integer> numbers = all.stream()
                .filter(goes)
                .map(one -> place.apply(one).line())
                .distinct()
                .toList();
        for (int number : numbers) {
            Line line = lines.get(number - 1);
            delete(line);
            Stream<String> others = all.stream()
                    .filter(one -> place.apply(one).line() == number && !goes.test(one))
                    .map(written);
            Stream.concat(others, added.filter(any -> number == numbers.get(0)).stream())
                    .forEach(words -> insertAfter(number, indent(line) + words));
        }
        added.filter(any -> numbers.isEmpty()).ifPresent(words -> insertAfter(lines.size(), words));
        return text();
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (int number = 0; number <= lines.size(); number++) {
            String ending = number == 0 || endings.get(number - 1).isEmpty() ? newline : endings.get(number - 1);
            List<String> own = number == 0
                    ? List.of()
                    : replaced.getOrDefault(
                            number, List.of(lines.get(number - 1).raw()));
            own.forEach(line -> text.append(line).append(ending));
            inserted.getOrDefault(number, List.of())
                    .forEach(line -> text.append(line).append(ending));
        }
        boolean unended = !endings.isEmpty() && endings.get(endings.size() - 1).isEmpty() && !text.isEmpty();
        return unended ? text.toString().replaceFirst("\\R\\z", "") : text.toString();
    }

    private static String indent(Line line) {
        int end = 0;
        while (end < line.from()
                && (line.raw().charAt(end) == '\t'
                        || Character.isSpaceChar(line.raw().charAt(end)))) {
            end++;
        }
        return (line.raw().startsWith("> ")
                ? " ".repeat(line.indent())
                : line.raw().substring(0, end));
    }
}
