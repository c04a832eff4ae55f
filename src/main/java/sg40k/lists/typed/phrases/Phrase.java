package sg40k.lists.typed.phrases;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sg40k.codex.Definition;
import sg40k.lists.typed.tokens.Token;

/**
 * A few words with one meaning, and where they stand on their line.
 *
 * @param typed the words as they stand
 * @param name the same, or for a misspelt name the spelling that it is taken for
 * @param number its count, cost or level; otherwise 1
 * @param kinds what the codex has under the name
 * @param rivals other names that the misspelling is as near to
 */
public record Phrase(
        Sort sort,
        String typed,
        String name,
        BigDecimal number,
        Set<Definition.Kind> kinds,
        List<String> rivals,
        int start,
        int end) {
    public static final Phrase END = of(Sort.END, "", 0, 0);

    public static Phrase of(Sort sort, String typed, int start, int end) {
        return new Phrase(sort, typed, typed, BigDecimal.ONE, Set.of(), List.of(), start, end);
    }

    public Phrase counting(int count) {
        return new Phrase(Sort.COUNT, typed, name, BigDecimal.valueOf(count), Set.of(), rivals, start, end);
    }

    public Phrase as(Sort other) {
        return new Phrase(other, typed, name, number, kinds, rivals, start, end);
    }

    public boolean is(Sort one) {
        return sort == one;
    }

    public boolean is(Sort one, Sort other) {
        return sort == one || sort == other;
    }

    public boolean is(Sort... sorts) {
        for (Sort any : sorts) {
            if (sort == any) {
                return true;
            }
        }
        return false;
    }

    public int count() {
        return number.intValue();
    }

    public boolean names(Definition.Kind kind) {
        return sort == Sort.NAME && kinds.contains(kind);
    }

    public boolean namesGear() {
        return names(Definition.Kind.WARGEAR);
    }

    /** A unit, vehicle or profile. */
    public boolean namesTroops() {
        return names(Definition.Kind.UNIT) || names(Definition.Kind.VEHICLE) || names(Definition.Kind.PROFILE);
    }

    public boolean isCorrected() {
        return !typed.equals(name);
    }

    public boolean isCapitalised() {
        return !typed.isEmpty() && !Character.isLowerCase(typed.charAt(0));
    }

    public boolean isPlural() {
        String word = typed.toLowerCase(Locale.ROOT);
        // "Las" and "PS" are abbreviations; "HBs" is a plural.
        if (word.length() <= 3
                && !(typed.length() == 3 && typed.equals(word.substring(0, 2).toUpperCase(Locale.ROOT) + "s"))) {
            return false;
        }
        return word.endsWith("z")
                || word.endsWith("men")
                || (word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("us"));
    }

    /** The sort of its last word: "Tactical Squads" ends in {@link Sort#SQUADS}. */
    public boolean endsIn(Sort last) {
        String word = name.substring(name.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT);
        return Keywords.at(List.of(new Token(Token.Type.WORD, word, 0, 0)), 0)
                .filter(spelling -> spelling.sort() == last)
                .isPresent();
    }

    /** Whether it calls its unit a squad, mob or the like. */
    public boolean endsInSquad() {
        return endsIn(Sort.SQUAD) || endsIn(Sort.SQUADS);
    }

    public int wordCount() {
        int words = 1;
        for (int at = typed.indexOf(' '); at >= 0; at = typed.indexOf(' ', at + 1)) {
            words++;
        }
        return words;
    }
}
