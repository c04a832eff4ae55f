package sg40k.lists.typed;

import sg40k.codex.Names;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;

/** Supplies the word that "frag and krak missiles", and "missile launcher with frag and krak", leave out. */
final class Missiles {
    private Missiles() {}

    /** Whether the name just read is one of several that share a closing "missiles". */
    static boolean sharesTheWord(Reading reading) {
        int ahead = 0;
        while (reading.peek(ahead).is(Sort.AND, Sort.COMMA, Sort.SLASH, Sort.PLUS)
                && reading.peek(ahead + 1).is(Sort.NAME)
                && reading.peek(ahead - 1).wordCount() == 1) {
            ahead += 2;
        }
        return ahead > 0
                && !reading.peek(ahead - 2).is(Sort.COMMA)
                && Names.key(reading.peek(ahead - 1).name()).endsWith("missile");
    }

    /** Whether the name just read is in a run of single words that follows "with". */
    static boolean followsWith(Reading reading) {
        int back = -2;
        while (reading.peek(back).is(Sort.AND, Sort.SLASH, Sort.PLUS)
                && reading.peek(back - 1).wordCount() == 1) {
            back -= 2;
        }
        return reading.peek(back).is(Sort.WITH);
    }
}
