package sg40k.lists.typed.phrases;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.lists.typed.tokens.Token;

/** Finds the spellings of each {@link Sort} among tokens. */
public final class Keywords {
    private static final String ANY_NUMBER = "#";
    private static final Map<String, Integer> NUMBERS =
            new HashMap<>(Map.of("thirty", 30, "forty", 40, "fifty", 50, "dozen", 12));
    private static final Node ROOT = new Node();

    static {
        String[] counting =
                ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
                                + " sixteen seventeen eighteen nineteen twenty")
                        .split(" ", -1);
        for (int number = 0; number < counting.length; number++) {
            NUMBERS.put(counting[number], number);
        }
        for (Sort sort : Sort.values()) {
            sort.spellings().forEach(spelling -> add(new Spelling(sort, List.of(spelling.split(" ")))));
        }
        add(new Spelling(Sort.STOP, List.of(";")));
    }

    /** One way of typing a sort of phrase. */
    public record Spelling(Sort sort, List<String> words) {}

    /** The spellings that begin with the same words. */
    private static final class Node {
        private final Map<String, Node> next = new HashMap<>();
        private Optional<Spelling> ending = Optional.empty();
    }

    private Keywords() {}

    /** The longest spelling that starts at a token. */
    public static Optional<Spelling> at(List<Token> tokens, int from) {
        Optional<Spelling> longest = Optional.empty();
        Node node = ROOT;
        for (int at = from; node != null && at < tokens.size() && tokens.get(at).type() != Token.Type.QUOTED; at++) {
            Token token = tokens.get(at);
            node = node.next.get(token.isNumber() || NUMBERS.containsKey(token.text()) ? ANY_NUMBER : token.text());
            longest = node != null && node.ending.isPresent() ? node.ending : longest;
        }
        return longest;
    }

    /** In digits or in words. */
    public static Optional<BigDecimal> number(Token token) {
        if (token.isNumber()) {
            return Optional.of(new BigDecimal(token.text()));
        }
        return token.isWord()
                ? Optional.ofNullable(NUMBERS.get(token.text())).map(BigDecimal::valueOf)
                : Optional.empty();
    }

    private static void add(Spelling spelling) {
        Node node = ROOT;
        for (String word : spelling.words) {
            node = node.next.computeIfAbsent(word, any -> new Node());
        }
        node.ending = node.ending.or(() -> Optional.of(spelling));
    }
}
