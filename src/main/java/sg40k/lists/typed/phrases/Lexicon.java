package sg40k.lists.typed.phrases;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.codex.Names;
import sg40k.codex.Near;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/** The codex as the grammar asks it, with every answer remembered and a bound on the effort spent on nonsense. */
public final class Lexicon {
    private static final Set<Definition.Kind> NAMED = Set.of(
            Definition.Kind.FACTION,
            Definition.Kind.UNIT,
            Definition.Kind.VEHICLE,
            Definition.Kind.PROFILE,
            Definition.Kind.WARGEAR,
            Definition.Kind.SWITCH,
            Definition.Kind.LATER);

    /** Past this many look-ups, it pays to list the words that names are made of, and to look up no others. */
    private static final int LONG_TEXT = 10_000;

    /** Far more unknown words than a real list has. Past it, no spelling is corrected. */
    private static final int MOST_CORRECTIONS = 2_000;

    private static final int MOST_SUGGESTIONS = 200;

    /** Words that name members of any unit, and so are in no definition. */
    private static final String RANKS = "sergeant leader trooper guy soldier rider man model figure";

    private final Codex codex;
    private final Map<String, List<Definition>> definitions = new HashMap<>();
    private final Map<String, List<Near>> corrections = new HashMap<>();

    private final Map<String, Boolean> inNames = new HashMap<>();
    private final Set<String> vocabulary = new HashSet<>();
    private final Map<List<Object>, List<Phrase>> scanned = new HashMap<>();
    private int lookUps;
    private int suggested;

    public Lexicon(Codex codex) {
        this.codex = codex;
    }

    public Codex codex() {
        return codex;
    }

    /** Rules out, in a long text, most words that are in no name. */
    boolean mayBeInName(String word) {
        if (lookUps < LONG_TEXT) {
            return true;
        }
        if (vocabulary.isEmpty()) {
            codex.definitions()
                    .forEach(one -> Stream.concat(Stream.of(one.name()), one.otherNames().stream())
                            .forEach(this::learn));
            learn(RANKS);
        }
        return inNames.computeIfAbsent(word, any -> vocabulary.contains(word) || vocabulary.contains(Names.key(word)));
    }

    /** Whether it still tries to correct spellings. */
    boolean isPatient() {
        return corrections.size() < MOST_CORRECTIONS && lookUps < LONG_TEXT * 10;
    }

    /** Lists repeat their lines, and each is looked at more than once. */
    public List<Phrase> phrases(List<Object> line, Supplier<List<Phrase>> scan) {
        return scanned.computeIfAbsent(line, any -> List.copyOf(scan.get()));
    }

    public List<Definition> find(String name) {
        lookUps++;
        return definitions.computeIfAbsent(name, any -> codex.find(NAMED, name, Faction.UNKNOWN));
    }

    public Set<Definition.Kind> kinds(String name) {
        Set<Definition.Kind> kinds = EnumSet.noneOf(Definition.Kind.class);
        for (Definition definition : find(name)) {
            kinds.add(definition.kind());
        }
        return kinds;
    }

    /** The names that a slip of the finger would explain, all equally near. The shorter a word, the less is forgiven. */
    List<Near> corrections(String name, Faction faction) {
        int letters = Names.key(name).length();
        if (letters < 4) {
            return List.of();
        }
        return corrections.computeIfAbsent(name, any -> {
            List<Near> near = codex.nearest(NAMED, name, letters < 9 ? 1 : 2, faction);
            return near.stream()
                    .filter(one -> one.distance() == near.get(0).distance() && one.distance() > 0)
                    .filter(one ->
                            one.distance() == 1 || Names.key(one.spelling()).length() >= 9)
                    .filter(one -> one.distance() == 1
                            || letters > 10
                            || one.spelling().equals(one.name()))
                    .filter(one -> letters > 4
                            || (Codex.UNITS.contains(one.kind())
                                    && one.spelling().equals(one.name())
                                    && one.name().length() > letters))
                    .filter(one ->
                            (letters > 6 && one.distance() == 1) || name.regionMatches(true, 0, one.spelling(), 0, 1))
                    .toList();
        });
    }

    public List<String> suggestions(Set<Definition.Kind> kinds, String name, Faction faction) {
        return ++suggested > MOST_SUGGESTIONS ? List.of() : codex.suggestions(kinds, name, faction);
    }

    /** A name may be typed as one word, and a word as two. */
    private void learn(String name) {
        vocabulary.add(Names.key(name));
        for (Token token : Tokens.of(Line.of(1, name))) {
            String word = token.text();
            vocabulary.add(Names.key(word));
            for (int cut = 3; cut + 3 <= word.length(); cut++) {
                vocabulary.add(word.substring(0, cut));
                vocabulary.add(word.substring(cut));
            }
        }
    }
}
