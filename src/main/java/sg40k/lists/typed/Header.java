package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import sg40k.codex.Definition;
import sg40k.lists.typed.orders.Purchases;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Purchase;

/** What a list says of the army as a whole: its name, house rules and purchases. */
final class Header {
    private static final String NAME_KEYS = "army; army name; name; list; list name; title; force; force name; roster";
    private static final String RULE_KEYS = "house rule; house rules";

    private static final String REMARK_KEYS =
            "player; owner; author; by; date; opponent; event; mission; scenario; note;"
                    + " notes; comment; comments; tactics; background; fluff; edition; game; system; model count;"
                    + " total models; strategy rating; strategy; subject; re; from; to; sent; posted; edit; ps";
    private static final String ARMY_WORDS =
            "army; list; force; host; warhost; warband; horde; crusade; detachment; roster; battlegroup;"
                    + " waaagh; waagh; waaaagh; waaargh; tribe";

    /** These may also be in a character's title: "Captain of the 2nd Company". */
    private static final String FORMATIONS = "regiment; fleet; swarm; company; chapter";

    private static final int LONGEST_NAME = 8;

    /** Few units cost so much, and next to none the size of a game. */
    private static final int ARMY_POINTS = 500;

    private static final int GAME_POINTS = 750;

    final List<ArmyList.Setting> houseRules = new ArrayList<>();
    final List<Purchase> purchases = new ArrayList<>();
    Optional<Line> nameLine = Optional.empty();
    Optional<Line> factionLine = Optional.empty();
    private Optional<String> stated = Optional.empty();
    private Optional<String> title = Optional.empty();
    private final Context context;
    private Optional<Line> ruleBlock = Optional.empty();

    Header(Context context) {
        this.context = context;
    }

    boolean hasName() {
        return stated.isPresent() || title.isPresent();
    }

    String name(Faction faction) {
        return stated.or(() -> title).orElse(faction.equals(Faction.UNKNOWN) ? "Unnamed army" : faction.name());
    }

    /** Whether a line above the first unit is about the army, though it may hold a word that names a unit. */
    static boolean isTitle(List<Phrase> phrases) {
        if (listsTroops(phrases)) {
            return false;
        }
        if (IntStream.range(2, phrases.size() - 1)
                .anyMatch(at -> phrases.get(at - 1).is(Sort.OPEN)
                        && phrases.get(at).names(Definition.Kind.FACTION)
                        && phrases.get(at + 1).is(Sort.CLOSE))) {
            return true;
        }
        List<Phrase> sums =
                phrases.stream().filter(one -> one.is(Sort.POINTS, Sort.COUNT)).toList();
        if (phrases.stream()
                .anyMatch(one -> one.namesTroops()
                        && !one.names(Definition.Kind.FACTION)
                        && !one.isCorrected()
                        && !isPossessive(one))) {
            return hasWord(phrases, ARMY_WORDS)
                    || isSomebodys(phrases)
                    || sums.stream().anyMatch(sum -> sum.count() >= GAME_POINTS && sum.count() % 50 == 0);
        }
        boolean unsized = sums.isEmpty() && phrases.stream().noneMatch(one -> one.is(Sort.MEN, Sort.TIMES_AFTER));
        return hasWord(phrases, ARMY_WORDS + "; " + FORMATIONS)
                || sums.stream().anyMatch(sum -> sum.count() >= ARMY_POINTS)
                || phrases.stream()
                        .anyMatch(one -> one.names(Definition.Kind.FACTION) && (unsized || !one.namesTroops()));
    }

    /** "Nazgob's Ladz", with nothing to make a unit of it. */
    private static boolean isSomebodys(List<Phrase> phrases) {
        return phrases.size() > 1
                && phrases.get(0).is(Sort.UNKNOWN)
                && isPossessive(phrases.get(0))
                && phrases.get(1).isPlural()
                && phrases.stream().skip(2).allMatch(one -> one.sort().isMark());
    }

    private static boolean isPossessive(Phrase word) {
        return word.typed().toLowerCase(Locale.ROOT).endsWith("'s");
    }

    /** Whether troops are counted or given kit. "1500 Orks" counts points. */
    private static boolean listsTroops(List<Phrase> phrases) {
        boolean troops = phrases.stream().anyMatch(Phrase::namesTroops)
                && !(isPossessive(phrases.get(0)) && hasWord(phrases, ARMY_WORDS + "; " + FORMATIONS));
        for (int at = 1; at < phrases.size() && troops; at++) {
            Phrase before = phrases.get(at - 1);
            Phrase name = phrases.get(at);
            boolean points = before.count() >= ARMY_POINTS && name.names(Definition.Kind.FACTION);
            if ((name.namesTroops() && before.is(Sort.COUNT, Sort.TIMES, Sort.MEN) && !points)
                    || (name.namesGear() && !before.is(Sort.UNKNOWN))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasWord(List<Phrase> phrases, String words) {
        return phrases.stream()
                .filter(phrase -> phrase.is(Sort.UNKNOWN, Sort.REMARK)
                        || (phrase.is(Sort.NAME) && phrase.wordCount() == 1 && !phrase.namesTroops()))
                .flatMap(phrase -> Arrays.stream(phrase.typed().split(" ", -1)))
                .anyMatch(word -> Statement.isAmong(word, words));
    }

    /** Takes the army's name from its first title, and says whether it did. */
    boolean title(Line line, List<Phrase> phrases) {
        int from = 0;
        while (from < phrases.size()
                && (phrases.get(from).is(Sort.POINTS, Sort.COUNT)
                        || phrases.get(from).sort().isMark())) {
            from++;
        }
        int end = from;
        while (end < phrases.size()
                && !phrases.get(end).is(Sort.POINTS, Sort.OPEN, Sort.COLON, Sort.REMARK, Sort.COMMA, Sort.COUNT)) {
            end++;
        }
        while (end > from && phrases.get(end - 1).is(Sort.DASH, Sort.SLASH, Sort.PLUS, Sort.STOP, Sort.FILLER)) {
            end--;
        }
        if (end == from || title.isPresent() || stated.isPresent()) {
            return false;
        }
        boolean quoted = end == from + 1 && phrases.get(from).is(Sort.QUOTED);
        String words = quoted
                ? phrases.get(from).typed()
                : line.words(phrases.get(from).start(), phrases.get(end - 1).end());
        boolean chatty = (phrases.stream().anyMatch(phrase -> phrase.is(Sort.REMARK))
                        || (end < phrases.size() && phrases.get(end).is(Sort.COMMA)))
                && !isTitle(phrases.subList(from, end));
        title = Optional.of(words).filter(any -> !chatty && words.split(" ", -1).length <= LONGEST_NAME);
        return title.isPresent();
    }

    /** Takes a statement about the army, and says how it was read. */
    Optional<String> take(Statement statement) {
        Line line = statement.line();
        if (statement.keyIs(RULE_KEYS)) {
            ruleBlock = Optional.of(line).filter(any -> statement.value().isEmpty());
            return Optional.of(houseRules(line, statement.value()));
        }
        if (statement.hasColon()
                && statement.keyIs(NAME_KEYS)
                && !statement.value().isEmpty()
                && stated.isEmpty()) {
            stated = Optional.of(statement.text());
            nameLine = Optional.of(line);
            return Optional.of("the army's name");
        }
        if (statement.hasColon() && Factions.isKey(statement) && !statement.keyIs("army")) {
            factionLine = Optional.of(line);
            return Optional.of("the faction");
        }
        return statement.hasColon() && statement.keyIs(REMARK_KEYS)
                ? Optional.of("skipped as a remark")
                : Optional.empty();
    }

    /** A line under "House rules:", or one that buys mines and the like. */
    Optional<String> take(Line line, List<Token> tokens) {
        ruleBlock = ruleBlock.filter(line::isUnder);
        if (ruleBlock.isPresent()
                && Statement.of(line, tokens)
                        .filter(one -> one.keyIs(RULE_KEYS))
                        .isEmpty()) {
            return Optional.of(houseRules(line, tokens));
        }
        return Purchases.read(line, tokens, context).map(bought -> {
            purchases.addAll(bought);
            return "a purchase for the army";
        });
    }

    private String houseRules(Line line, List<Token> tokens) {
        int from = 0;
        for (int at = 0; at <= tokens.size(); at++) {
            if (at == tokens.size() || tokens.get(at).is(",") || tokens.get(at).is(";")) {
                if (at > from && !tokens.get(from).is("none")) {
                    houseRules.add(setting(line, tokens.subList(from, at)));
                }
                from = at + 1;
            }
        }
        return "house rules";
    }

    /** "kill-result: heavy-kills"; a value alone is a preset. */
    private ArmyList.Setting setting(Line line, List<Token> tokens) {
        String text = line.words(
                        tokens.get(0).start(), tokens.get(tokens.size() - 1).end())
                .replace('=', ':');
        int split = text.indexOf(':') < 0 ? text.indexOf(' ') : text.indexOf(':');
        String key = split < 0 ? "preset" : text.substring(0, split).strip();
        return new ArmyList.Setting(key, text.substring(split + 1).strip(), context.place(line));
    }
}
