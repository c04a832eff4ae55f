package sg40k.codex;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** How names are compared: case, accents, punctuation, spaces, apostrophes and plurals make no difference. */
public final class Names {
    private static final Set<String> COLLECTIVES =
            Set.of("squad", "squadron", "mob", "brood", "pack", "unit", "team", "coven", "the", "of");

    private Names() {}

    public static boolean same(String one, String other) {
        List<String> first = words(one);
        List<String> second = words(other);
        return key(first).equals(key(second)) || joinedKey(first).equals(joinedKey(second));
    }

    /** Whether each typed word starts a word of the name, or is long enough to be sought anywhere in it. */
    public static boolean mentions(String name, String typed) {
        List<String> known = words(name);
        return words(typed).stream()
                .map(Names::singular)
                .allMatch(word -> known.stream()
                        .anyMatch(whole -> word.length() > 4
                                ? singular(whole).contains(word) || whole.contains(word)
                                : whole.startsWith(word)));
    }

    /** Equal for names that differ only in case, punctuation and plurals. */
    public static String key(String name) {
        return key(words(name));
    }

    static String key(List<String> words) {
        if (words.size() == 1) {
            return singular(words.get(0));
        }
        StringBuilder key = new StringBuilder();
        for (String word : words) {
            key.append(singular(word));
        }
        return key.toString();
    }

    /** "Las cannon" is "lascannon", although "las" looks like a plural. */
    static String joinedKey(List<String> words) {
        return singular(String.join("", words));
    }

    /** Leaves out "squad", "mob" and their like, which players add and drop freely. */
    static List<String> withoutCollectives(List<String> words) {
        List<String> rest = new ArrayList<>(words.size());
        for (String word : words) {
            if (!COLLECTIVES.contains(singular(word))) {
                rest.add(word);
            }
        }
        return rest;
    }

    static List<String> words(String name) {
        List<String> words = new ArrayList<>(4);
        char[] letters = unaccented(name);
        int start = 0;
        int end = 0;
        for (char letter : letters) {
            if (letter >= 'a' && letter <= 'z') {
                letters[end++] = letter;
            } else if (Character.isLetterOrDigit(letter)) {
                letters[end++] = Character.toLowerCase(letter);
            } else if (end > start && !isInsideWord(letter)) {
                words.add(new String(letters, start, end - start));
                start = end;
            }
        }
        if (end > start) {
            words.add(new String(letters, start, end - start));
        }
        // A name made of symbols alone is still a name.
        return words.isEmpty() && !name.isBlank() ? List.of(name.strip()) : words;
    }

    static String singular(String word) {
        int end = word.length();
        char last = end < 3 ? ' ' : word.charAt(end - 1);
        if (last != 's' && last != 'z' && last != 'e' && last != 'n') {
            return word;
        }
        if (word.endsWith("men")) {
            return word.substring(0, end - 2).concat("an");
        }
        if (word.endsWith("knives")) {
            return word.substring(0, end - 3).concat("fe");
        }
        String stem = (last == 's' || last == 'z') && word.charAt(end - 2) != last ? word.substring(0, end - 1) : word;
        if (stem.endsWith("ie")) {
            return stem.substring(0, stem.length() - 2).concat("y");
        }
        boolean hissed = stem.endsWith("xe") || stem.endsWith("sse") || stem.endsWith("she") || stem.endsWith("che");
        return hissed ? stem.substring(0, stem.length() - 1) : stem;
    }

    private static boolean isInsideWord(char mark) {
        return "'’‘`´".indexOf(mark) >= 0 || Character.getType(mark) == Character.NON_SPACING_MARK;
    }

    private static char[] unaccented(String name) {
        char[] letters = name.toCharArray();
        for (char letter : letters) {
            if (letter > 127) {
                return Normalizer.normalize(name, Normalizer.Form.NFD).toCharArray();
            }
        }
        return letters;
    }
}
