package sg40k.lists.typed;

/**
 * A word, number, quotation or mark, and where it stands on its line.
 *
 * @param text a word in lower case without apostrophes, a number's digits, or what the quotation marks hold
 */
record Token(Type type, String text, int start, int end) {
    enum Type {
        WORD,
        NUMBER,
        QUOTED,
        MARK
    }

    boolean is(String wordOrMark) {
        return type != Type.QUOTED && text.equals(wordOrMark);
    }

    boolean isWord() {
        return type == Type.WORD;
    }

    boolean isNumber() {
        return type == Type.NUMBER;
    }

    boolean isMark() {
        return type == Type.MARK;
    }
}
