package sg40k.lists.typed.orders;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Keywords;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.phrases.Variants;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Token;
import sg40k.wh40k.Weapon;

/** One item of a value such as "3 frag, 1 frag + krak": a count, and the names that it is of. */
record Tally(int count, List<Phrase> names) {
    static List<Tally> all(Line line, List<Token> tokens, Context context) {
        List<Tally> tallies = new ArrayList<>();
        List<Token> value = tokens.stream().takeWhile(token -> !token.is("(")).toList();
        int from = 0;
        for (int at = 0; at <= value.size(); at++) {
            if (at == value.size() || value.get(at).is(",") || value.get(at).is(";")) {
                if (at > from && !value.get(from).is("none")) {
                    tallies.add(of(line, value.subList(from, at), context));
                }
                from = at + 1;
            }
        }
        return tallies;
    }

    /** "Frag" is short for the frag grenade or missile. */
    static Optional<Weapon> weapon(Phrase name, String suffix, Weapon.Kind kind, Context context) {
        return Stream.of(name.name() + suffix, name.name())
                .flatMap(full -> context.codex.weapon(full, context.faction).stream())
                .filter(weapon -> weapon.kind() == kind)
                .map(weapon -> (Weapon) Variants.plain(weapon))
                .findFirst();
    }

    private static Tally of(Line line, List<Token> tokens, Context context) {
        int count = 1;
        List<Phrase> names = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= tokens.size(); at++) {
            Optional<BigDecimal> number = at < tokens.size() ? Keywords.number(tokens.get(at)) : Optional.empty();
            if (at == tokens.size()
                    || number.isPresent()
                    || tokens.get(at).isMark()
                    || tokens.get(at).is("and")
                    || tokens.get(at).is("x")) {
                if (at > from) {
                    names.add(name(line, tokens.get(from), tokens.get(at - 1)));
                }
                count = number.map(BigDecimal::intValue).orElse(count);
                from = at + 1;
            }
        }
        if (count > Limits.FIGURES) {
            throw Refusal.at(context.place(line), count + " counters are more than the limit of 1,000 on a line");
        }
        return new Tally(count, names);
    }

    private static Phrase name(Line line, Token first, Token last) {
        String words = first.type() == Token.Type.QUOTED ? first.text() : line.words(first.start(), last.end());
        return Phrase.of(Sort.NAME, words, first.start(), last.end());
    }
}
