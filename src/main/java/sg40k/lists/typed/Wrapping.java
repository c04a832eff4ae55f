package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;

/** Mends a piece of kit whose name a mail program has broken over two lines. */
final class Wrapping {
    private final Context context;
    /** The line whose first word went to the line above it. */
    private int lender;

    Wrapping(Context context) {
        this.context = context;
    }

    /** The line's tokens, without a word that it has lent. */
    List<Token> own(Line line, List<Token> tokens) {
        return line.number() == lender ? tokens.subList(1, tokens.size()) : tokens;
    }

    /** The line's phrases, the last completed from the next line if that makes a name. */
    List<Phrase> completed(Line line, List<Phrase> phrases, Optional<Line> next) {
        Phrase last = phrases.isEmpty() ? Phrase.END : phrases.get(phrases.size() - 1);
        Optional<Phrase> whole = next.filter(below -> last.is(Sort.UNKNOWN, Sort.NAME)
                        && phrases.size() > 2
                        && below.number() == line.number() + 1
                        && below.bullet().isEmpty()
                        && below.indent() > 0)
                .flatMap(below -> Tokens.of(below).stream().findFirst())
                .filter(Token::isWord)
                .map(word -> context.named(last, last.typed() + " " + word.text()))
                .filter(Phrase::namesGear);
        if (whole.isEmpty()) {
            return phrases;
        }
        lender = line.number() + 1;
        List<Phrase> mended = new ArrayList<>(phrases);
        mended.set(mended.size() - 1, whole.get());
        return mended;
    }
}
