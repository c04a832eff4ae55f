package sg40k.lists.typed.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Definition;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;
import sg40k.wh40k.Purchase;
import sg40k.wh40k.Weapon;

/** The lines that buy counters for the army: "Mines: 3 frag, 2 krak", or "3 frag mines". */
public final class Purchases {
    private static final Map<Purchase.Kind, String> KEYS = Map.of(
            Purchase.Kind.MINE, "Mines; mine; mine counters; mine counter; minefields; minefield",
            Purchase.Kind.MIXED_FIELD, "Mixed fields; mixed field; mixed minefields; mixed minefield",
            Purchase.Kind.BOOBY_TRAP, "Booby traps; booby trap; boobytraps; boobytrap",
            Purchase.Kind.EMPLACED_DECOY, "Emplaced decoys; emplaced decoy; decoys; decoy");

    private Purchases() {}

    public static String line(Purchase.Kind kind, int count, List<String> grenades) {
        String key = Objects.requireNonNull(KEYS.get(kind)).split(";", 2)[0];
        return (key + ": " + count + " " + String.join(" + ", grenades)).strip();
    }

    public static Optional<List<Purchase>> read(Line line, List<Token> all, Context context) {
        Optional<Statement> statement = Statement.of(line, all).filter(Statement::hasColon);
        Optional<Purchase.Kind> keyed = statement.flatMap(one -> kind(one.key()));
        if (keyed.isPresent()) {
            return Optional.of(items(keyed.get(), line, statement.get().value(), context, true));
        }
        List<Token> tokens = all.stream().takeWhile(token -> !token.is("(")).toList();
        for (int words = Math.min(2, tokens.size() - 1);
                words > 0 && tokens.get(0).isNumber();
                words--) {
            int end = tokens.size() - words;
            Optional<Purchase.Kind> kind = kind(line.words(
                    tokens.get(end).start(), tokens.get(tokens.size() - 1).end()));
            if (kind.isPresent()) {
                return Optional.of(items(kind.get(), line, tokens.subList(0, end), context, false))
                        .filter(bought -> !bought.isEmpty());
            }
        }
        return Optional.empty();
    }

    private static Optional<Purchase.Kind> kind(String key) {
        return KEYS.keySet().stream()
                .filter(kind -> Statement.isAmong(key, Objects.requireNonNull(KEYS.get(kind))))
                .findFirst();
    }

    private static List<Purchase> items(
            Purchase.Kind kind, Line line, List<Token> tokens, Context context, boolean sure) {
        List<Purchase> bought = new ArrayList<>();
        int types = kind == Purchase.Kind.MIXED_FIELD ? 2 : kind == Purchase.Kind.EMPLACED_DECOY ? 0 : 1;
        for (Tally tally : Tally.all(line, tokens, context)) {
            List<Weapon> grenades = new ArrayList<>();
            for (Phrase name : tally.names()) {
                Optional<Weapon> grenade = Tally.weapon(name, " grenade", Weapon.Kind.GRENADE, context);
                grenade.ifPresent(grenades::add);
                if (grenade.isEmpty() && sure) {
                    context.notices.add(context.unknown(
                            line, name, Set.of(Definition.Kind.WARGEAR), "it is no grenade to buy these with"));
                }
            }
            if (grenades.size() == types && tally.names().size() == types) {
                bought.add(new Purchase(kind, tally.count(), grenades, Optional.of(context.place(line))));
            } else if (sure && grenades.size() == tally.names().size()) {
                context.notices.add(context.warning(
                        line,
                        "this purchase was left out; write it like \""
                                + line(kind, 2, List.of("frag", "krak").subList(0, types)) + "\""));
            }
        }
        return bought;
    }
}
