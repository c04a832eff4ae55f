package sg40k.lists.typed;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.explain.Notice;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/** Finds whose army a list is: from what it says, or else from its units. */
final class Factions {
    private static final String KEYS = "faction; race; codex; chapter; army; army list; legion; craftworld; regiment";

    private static final int LINES_HEARD = 400;
    private static final int CHARACTERS_HEARD = 3_000;

    private Factions() {}

    /** A name that the codex lacks may say whose ways it follows: "Tau (as Eldar)". */
    static Optional<Faction> named(Statement statement, Codex codex) {
        List<Token> value = statement.value();
        for (int at = 1; at + 3 < value.size(); at++) {
            if (value.get(at).is("(") && value.get(at + 1).is("as")) {
                String name = new Statement(statement.line(), "", value.subList(0, at), true).text();
                String like = statement
                        .line()
                        .words(
                                value.get(at + 2).start(),
                                value.get(value.size() - 1).start());
                return codex.faction(like).map(other -> new Faction(name, other.race()));
            }
        }
        boolean verbatim = value.size() == 1 && value.get(0).type() == Token.Type.QUOTED;
        return verbatim
                ? codex.faction(statement.text())
                        .filter(one -> one.name().equals(statement.text()))
                        .or(() -> Optional.of(new Faction(statement.text(), Faction.Race.UNKNOWN)))
                : codex.faction(statement.text());
    }

    static boolean isKey(Statement statement) {
        return statement.keyIs(KEYS) && !statement.value().isEmpty();
    }

    static Faction of(List<Line> lines, Optional<String> asked, Context context) {
        if (asked.isPresent()) {
            return context.codex.factionOrRefuse(asked.get());
        }
        List<Line> heard = lines.stream()
                .filter(line -> !line.text().isBlank())
                .limit(LINES_HEARD)
                .toList();
        List<Statement> stated = heard.stream()
                .flatMap(line -> Statement.of(line, Tokens.of(line)).filter(Factions::isKey).stream())
                .sorted(Comparator.comparing(statement -> !statement.keyIs("faction")))
                .toList();
        for (Statement statement : stated) {
            Optional<Faction> faction = named(statement, context.codex)
                    .filter(any -> statement.keyIs("faction")
                            || statement.value().get(0).isWord());
            if (faction.isPresent()) {
                return faction.get();
            }
            if (statement.keyIs("faction")) {
                break;
            }
        }
        return guessed(
                heard,
                stated.stream().filter(statement -> statement.keyIs("faction")).findFirst(),
                context);
    }

    private static Faction guessed(List<Line> lines, Optional<Statement> stated, Context context) {
        FactionVote vote = new FactionVote(context);
        int heard = 0;
        for (int at = 0; at < lines.size() && heard < CHARACTERS_HEARD; at++) {
            vote.hear(lines.get(at));
            heard += lines.get(at).text().length();
        }
        Faction best = vote.leading();
        if (stated.isPresent() && !vote.isNamed(best)) {
            String outcome = best.equals(Faction.UNKNOWN)
                    ? "the army has no faction's rules"
                    : best.name() + " was worked out from the units";
            Phrase name = Phrase.of(Sort.UNKNOWN, stated.get().text(), 0, 0);
            context.notices.add(context.unknown(stated.get().line(), name, Set.of(Definition.Kind.FACTION), outcome));
            return best.equals(Faction.UNKNOWN) ? new Faction(name.typed(), Faction.Race.UNKNOWN) : best;
        }
        if (!best.equals(Faction.UNKNOWN) && !vote.isNamed(best)) {
            context.notices.add(Notice.info("the faction was worked out from the units as " + best.name()
                    + "; a line \"Faction: ...\" would settle it"));
        }
        return best;
    }
}
