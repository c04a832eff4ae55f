package sg40k.lists.typed.phrases;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sg40k.codex.Definition;
import sg40k.codex.Names;
import sg40k.codex.Near;
import sg40k.codex.UnitEntry;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;
import sg40k.wh40k.Faction;

/** The second layer of the grammar: joins a line's tokens into phrases, taking the longest at each step. */
public final class Phrases {
    private static final int LONGEST_MEMBER = 4;
    private static final int MOST_IN_VIEW = 10;
    private static final int MOST_SUMMED = 30;
    private static final int LONGEST_ABBREVIATION = 5;

    private final Line line;
    private final List<Token> tokens;
    private final Lexicon lexicon;
    private final Faction faction;
    private final List<UnitEntry> inView;

    private record Match(Phrase phrase, int length) {}

    private Phrases(Line line, List<Token> tokens, Lexicon lexicon, Faction faction, List<UnitEntry> inView) {
        this.line = line;
        this.tokens = tokens;
        this.lexicon = lexicon;
        this.faction = faction;
        this.inView = inView;
    }

    /** Words such as "sarge" are names only beside a unit: one that is open, or one that the line itself names. */
    public static List<Phrase> of(
            Line line, List<Token> tokens, Lexicon lexicon, Faction faction, List<UnitEntry> open) {
        List<Object> key = List.of(
                line.raw(),
                tokens.size(),
                faction,
                open.stream().map(UnitEntry::name).toList());
        return lexicon.phrases(key, () -> scan(line, tokens, lexicon, faction, open));
    }

    private static List<Phrase> scan(
            Line line, List<Token> tokens, Lexicon lexicon, Faction faction, List<UnitEntry> open) {
        List<Phrase> phrases = new Phrases(line, tokens, lexicon, faction, open).read();
        List<UnitEntry> inView = new ArrayList<>(open);
        for (Phrase phrase : phrases) {
            if (phrase.namesTroops() && inView.size() < MOST_IN_VIEW) {
                lexicon.codex()
                        .unit(phrase.name(), faction)
                        .filter(unit -> !inView.contains(unit))
                        .ifPresent(inView::add);
            }
        }
        return inView.size() == open.size() ? phrases : new Phrases(line, tokens, lexicon, faction, inView).read();
    }

    private List<Phrase> read() {
        List<Phrase> phrases = new ArrayList<>();
        for (int at = 0; at < tokens.size(); ) {
            Match match = lexicon.isPatient() ? corrected(at, exact(at)) : exact(at);
            at += match.length();
            add(phrases, match.phrase());
        }
        return phrases;
    }

    /** Unknown words that stand together are one phrase, "Sword of Doom" too. */
    private void add(List<Phrase> phrases, Phrase phrase) {
        int from = phrases.size();
        if (from >= 2 && isSum(phrases.get(from - 2), phrases.get(from - 1), phrase)) {
            Phrase first = phrases.get(from - 2);
            phrases.subList(from - 2, from).clear();
            phrases.add(Phrase.of(Sort.COUNT, line.words(first.start(), phrase.end()), first.start(), phrase.end())
                    .counting(first.count() + phrase.count()));
            return;
        }
        if (phrase.is(Sort.UNKNOWN)) {
            int before = from - 1;
            while (before >= 0 && isInsideName(phrases.get(before)) && from - before < 3) {
                before--;
            }
            boolean of = before + 1 < from && phrases.get(before + 1).typed().equalsIgnoreCase("of");
            if (before >= 0
                    && (phrases.get(before).is(Sort.UNKNOWN)
                            || (of && phrases.get(before).namesGear()))) {
                from = before;
            }
        }
        if (from == phrases.size()) {
            phrases.add(phrase);
            return;
        }
        int start = phrases.get(from).start();
        phrases.subList(from, phrases.size()).clear();
        phrases.add(Phrase.of(Sort.UNKNOWN, line.words(start, phrase.end()), start, phrase.end()));
    }

    /** "1+9" is one count. */
    private static boolean isSum(Phrase first, Phrase plus, Phrase second) {
        return second.is(Sort.COUNT)
                && plus.is(Sort.PLUS)
                && first.is(Sort.COUNT)
                && first.end() + 1 == second.start()
                && Math.max(first.count(), second.count()) <= MOST_SUMMED;
    }

    private static boolean isInsideName(Phrase word) {
        return word.is(Sort.FILLER)
                || (word.is(Sort.COUNT) && Character.isUpperCase(word.typed().charAt(0)));
    }

    private Match exact(int at) {
        Token first = tokens.get(at);
        if (first.type() == Token.Type.QUOTED) {
            return new Match(name(first.text(), first.text(), List.of(), at, 1).as(Sort.QUOTED), 1);
        }
        Optional<Match> keyword = keyword(at);
        // In capitals, "DA" is Dark Angels, where "Da" is how an Ork says "the".
        boolean initials = first.is("da") && words(at, 1).equals("DA");
        int shortest = initials ? 1 : keyword.map(Match::length).orElse(0) + 1;
        for (int length = first.isWord() ? reach(at) : 0; length >= shortest; length--) {
            if (isName(at, length) && !isHalfAWord(at + length)) {
                return new Match(name(words(at, length), words(at, length), List.of(), at, length), length);
            }
        }
        return keyword.orElseGet(() -> new Match(
                Phrase.of(first.isMark() ? Sort.FILLER : Sort.UNKNOWN, words(at, 1), first.start(), first.end()), 1));
    }

    /** The "Master" of "master-crafted" is no name. */
    private boolean isHalfAWord(int next) {
        return isWords(next, 1)
                && line.text().charAt(tokens.get(next).start() - 1) == '-'
                && Character.isLowerCase(line.text().charAt(tokens.get(next).start()))
                && keyword(next).isEmpty()
                && IntStream.rangeClosed(1, Math.min(LONGEST_MEMBER, reach(next)))
                        .noneMatch(length -> isName(next, length));
    }

    private Optional<Match> keyword(int at) {
        return Keywords.at(tokens, at).filter(spelling -> !isLauncher(at)).map(spelling -> {
            int length = spelling.words().size();
            int number = spelling.words().indexOf("#");
            String typed = words(at, length);
            BigDecimal value = number < 0
                    ? BigDecimal.ONE
                    : Keywords.number(tokens.get(at + number)).orElseThrow();
            int start = tokens.get(at).start();
            int end = tokens.get(at + length - 1).end();
            return new Match(new Phrase(spelling.sort(), typed, typed, value, Set.of(), List.of(), start, end), length);
        });
    }

    /** In a squad with no psyker, the "ML" of "1 ML 2 HB" is no mastery level. */
    private boolean isLauncher(int at) {
        return tokens.get(at).is("ml")
                && !inView.isEmpty()
                && inView.get(inView.size() - 1).members().stream()
                        .flatMap(member -> member.figure().stream())
                        .noneMatch(figure -> figure.character() || figure.mastery() > 0);
    }

    /** A misspelling is tried only where it takes in a word that is otherwise unknown. */
    private Match corrected(int at, Match exact) {
        boolean known = !exact.phrase().is(Sort.UNKNOWN);
        int after = at + exact.length();
        if (known && !(isWords(at, exact.length() + 1) && exact(after).phrase().is(Sort.UNKNOWN))) {
            return exact;
        }
        for (int length = LONGEST_MEMBER; length > (known ? exact.length() : 0); length--) {
            List<Near> near = isWords(at, length) ? lexicon.corrections(words(at, length), faction) : List.of();
            if (!near.isEmpty() && (length == 1 || keepsEveryWord(at, length, near.get(0)))) {
                List<String> rivals = near.stream()
                        .skip(1)
                        .filter(other ->
                                !Names.same(other.spelling(), near.get(0).spelling()))
                        .filter(other -> other.kind() == near.get(0).kind())
                        .map(Near::name)
                        .toList();
                return new Match(name(words(at, length), near.get(0).spelling(), rivals, at, length), length);
            }
        }
        return exact;
    }

    /** "A flamer" is one letter from "flamer", but no misspelling of it. */
    private boolean keepsEveryWord(int at, int length, Near near) {
        return tokens.get(at).text().length() > near.distance()
                && tokens.get(at + length - 1).text().length() > near.distance();
    }

    private boolean isName(int at, int length) {
        Token last = tokens.get(at + length - 1);
        if ((last.isMark() && !last.is(")"))
                || last.is("of")
                || last.is("the")
                || tokens.get(at).is("of")) {
            return false;
        }
        String words = words(at, length);
        List<Definition> found = lexicon.find(words);
        // The codex overlooks "squad" and "the" in a unit's name; before the name, they mean something to the grammar.
        Sort first = Keywords.at(tokens, at).map(Keywords.Spelling::sort).orElse(Sort.UNKNOWN);
        boolean loose = tokens.get(at).is("the") || first == Sort.SQUAD || first == Sort.SQUADS;
        String marks = marks(at, length);
        if (loose || !marks.isEmpty()) {
            return !found.isEmpty() && found.stream().anyMatch(definition -> isSpeltSo(definition, words, marks));
        }
        return !found.isEmpty()
                || (length <= LONGEST_MEMBER
                        && !isJoiningWord(at)
                        && !isJoiningWord(at + length - 1)
                        && namesMember(words));
    }

    /** No member's name starts or ends with such a word. */
    private boolean isJoiningWord(int at) {
        Sort sort = Keywords.at(tokens, at).map(Keywords.Spelling::sort).orElse(Sort.UNKNOWN);
        return sort == Sort.PROSE || sort == Sort.WITH || sort == Sort.POINTS || sort == Sort.AND;
    }

    private boolean namesMember(String words) {
        for (UnitEntry unit : inView) {
            if (lexicon.codex().member(unit, words).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** A name reaches across a comma or bracket only if it is spelt with one. */
    private static boolean isSpeltSo(Definition definition, String words, String marks) {
        return Stream.concat(Stream.of(definition.name()), definition.otherNames().stream())
                .anyMatch(name -> Names.same(name, words) && marks.chars().allMatch(mark -> name.indexOf(mark) >= 0));
    }

    private String marks(int at, int length) {
        StringBuilder marks = new StringBuilder();
        for (int next = at + 1; next < at + length; next++) {
            Token token = tokens.get(next);
            boolean abbreviates = token.is(".") && tokens.get(next - 1).text().length() <= LONGEST_ABBREVIATION;
            if (token.type() == Token.Type.QUOTED) {
                marks.append('"');
            } else if (token.isMark() && !abbreviates) {
                marks.append(token.text());
            }
        }
        return marks.toString();
    }

    /** How many tokens from here could be one name. */
    private int reach(int at) {
        int length = 0;
        int longest = lexicon.codex().longestName();
        for (int marks = 0; at + length < tokens.size() && length < longest; length++) {
            Token token = tokens.get(at + length);
            marks += token.isMark() ? 1 : 0;
            if (marks > 2 || token.is(":") || token.is(";") || (token.isWord() && !lexicon.mayBeInName(token.text()))) {
                break;
            }
        }
        return length;
    }

    private boolean isWords(int at, int length) {
        boolean words = at + length <= tokens.size();
        for (int next = at; words && next < at + length; next++) {
            words = tokens.get(next).isWord();
        }
        return words;
    }

    private String words(int at, int length) {
        return line.words(tokens.get(at).start(), tokens.get(at + length - 1).end());
    }

    private Phrase name(String typed, String name, List<String> rivals, int at, int length) {
        int start = tokens.get(at).start();
        int end = tokens.get(at + length - 1).end();
        return new Phrase(Sort.NAME, typed, name, BigDecimal.ONE, lexicon.kinds(name), rivals, start, end);
    }
}
