package sg40k.lists.typed;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sg40k.codex.Definition;
import sg40k.explain.Notice;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Sections;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/** What a line looks like, before the grammar reads it: the questions that tell one kind of line from another. */
record Shape(Line line, List<Phrase> phrases, Optional<Line> next, Context context) {
    private static final int SHORT = 4;

    /** Nothing in it could be a unit or kit. */
    boolean isTalk() {
        if (has(Sort.NAME) || has(Sort.ARMY_LEADER) || has(Sort.OFF_TABLE) || has(Sort.SQUAD)) {
            return false;
        }
        return (has(Sort.REMARK) || isSentence()) && !isCounted() && !Header.isTitle(phrases);
    }

    private boolean isSentence() {
        int unknown = 0;
        for (Phrase phrase : phrases) {
            unknown += phrase.is(Sort.UNKNOWN) ? phrase.wordCount() : 0;
        }
        String text = line.text().strip();
        return (unknown > SHORT || (unknown > 0 && (text.endsWith("?") || text.endsWith("!"))))
                && !has(Sort.POINTS)
                && line.bullet().isEmpty()
                && line.indent() == 0;
    }

    /** The sum on a line that holds nothing else. */
    Optional<Phrase> total() {
        if (!has(Sort.POINTS) && !has(Sort.COUNT)) {
            return Optional.empty();
        }
        boolean alone = phrases.stream()
                .allMatch(one -> one.sort().isMark()
                        || one.is(
                                Sort.POINTS,
                                Sort.COUNT,
                                Sort.TOTAL,
                                Sort.FILLER,
                                Sort.MEN,
                                Sort.SHARE,
                                Sort.REMARK,
                                Sort.IN)
                        || (saysTotal()
                                && (one.is(Sort.UNKNOWN, Sort.SQUAD, Sort.SQUADS, Sort.CHARACTER, Sort.ALL)
                                        || one.names(Definition.Kind.FACTION)))
                        || one.typed().equalsIgnoreCase("limit"));
        return phrases.stream()
                .filter(one -> alone
                        && (one.is(Sort.POINTS)
                                || (one.is(Sort.COUNT) && (saysTotal() || one.count() > Headings.MOST_FIGURES))))
                .min(Comparator.comparing(one -> !one.is(Sort.POINTS) && has(Sort.MEN)));
    }

    boolean saysTotal() {
        return has(Sort.TOTAL);
    }

    boolean isArmyTotal() {
        return phrases.stream()
                .anyMatch(one -> one.is(Sort.TOTAL) && Statement.isAmong(one.typed(), "grand total; army total"));
    }

    /** Whether a unit comes next. */
    boolean isFollowed() {
        return next.filter(below -> Sections.isTitle(Tokens.of(below))
                        || phrasesOf(below).stream().anyMatch(context::headsUnit))
                .isPresent();
    }

    boolean isNameless() {
        return phrases.stream()
                .noneMatch(one ->
                        context.headsUnit(one) || one.is(Sort.SQUAD, Sort.SQUADS) || one.names(Definition.Kind.LATER));
    }

    boolean isCounted() {
        return has(Sort.TIMES)
                || has(Sort.TIMES_AFTER)
                || (first().is(Sort.COUNT, Sort.MEN) && first().count() <= Limits.FIGURES / 10);
    }

    boolean hasGroupBelow() {
        return next.filter(below -> below.isUnder(line) && !line.isTitled() && below.number() == line.number() + 1)
                .flatMap(below -> GroupLine.of(below, Tokens.of(below), context))
                .filter(group -> group.isPlain()
                        && group.profile().kinds().stream()
                                .anyMatch(kind -> kind == Definition.Kind.PROFILE || kind == Definition.Kind.VEHICLE))
                .isPresent();
    }

    /** Whether it is the player's name for the unit on the next line: it has that unit's points. */
    boolean hasUnitBelow() {
        return has(Sort.POINTS)
                && next.filter(below -> below.number() == line.number() + 1).isPresent();
    }

    /** The words before its points, title or kit, if the codex has no unit of that very name. */
    Optional<String> nameIfUnknown() {
        List<Phrase> name = phrases.stream()
                .takeWhile(one ->
                        !one.is(Sort.OPEN, Sort.QUOTED, Sort.COLON, Sort.POINTS, Sort.DASH, Sort.COMMA, Sort.WITH))
                .toList();
        if (name.isEmpty()
                || isCounted()
                || (name.size() == 1
                        && name.get(0).names(Definition.Kind.UNIT)
                        && !name.get(0).isCorrected())) {
            return Optional.empty();
        }
        String words = line.words(name.get(0).start(), name.get(name.size() - 1).end());
        return Optional.of(words)
                .filter(any -> context.codex.unit(words, context.faction).isEmpty());
    }

    /** Whether it divides the list, as "The big guns" does above its units. */
    boolean isHeading(boolean apart) {
        if (hasGroupBelow()
                || isCounted()
                || has(Sort.DITTO)
                || phrases.stream().anyMatch(context::isOwnUnit)) {
            return false;
        }
        if (faction().isPresent()
                && phrases.stream()
                        .allMatch(one -> !context.headsUnit(one)
                                || (one.names(Definition.Kind.FACTION)
                                        && apart
                                        && !has(Sort.POINTS)
                                        && !has(Sort.WITH)
                                        && isFollowed()))) {
            return true;
        }
        boolean bare = isNameless() && phrases.stream().noneMatch(one -> one.namesGear() || one.is(Sort.POINTS));
        String text = line.text().strip();
        boolean setOff = line.isTitled() || text.endsWith(":") || text.equals(text.toUpperCase(Locale.ROOT));
        return bare
                && (setOff
                        || !has(Sort.UNKNOWN)
                        || (apart
                                && next.filter(below -> below.number() == line.number() + 1)
                                        .isPresent()
                                && isFollowed()));
    }

    Optional<Faction> faction() {
        return phrases.stream()
                .filter(one ->
                        one.names(Definition.Kind.FACTION) && phrases.stream().noneMatch(Phrase::namesGear))
                .findFirst()
                .flatMap(one -> context.codex.faction(one.name()));
    }

    /** A faction's name in mid-list, unless it says "allies", may start somebody else's army. */
    Optional<Notice> anotherArmy() {
        return faction()
                .filter(any -> !line.text().toLowerCase(Locale.ROOT).contains("all"))
                .map(faction -> context.warning(
                        line,
                        "the units below were read as allied " + faction.name()
                                + ", but may be another army; give each army a file of its own"));
    }

    Phrase first() {
        for (Phrase phrase : phrases) {
            if (!phrase.sort().isMark() && !phrase.is(Sort.LEAD_IN, Sort.AND)) {
                return phrase;
            }
        }
        return Phrase.END;
    }

    private List<Phrase> phrasesOf(Line other) {
        return Phrases.of(other, Tokens.of(other), context.lexicon, context.faction, List.of());
    }

    boolean has(Sort sort) {
        for (Phrase phrase : phrases) {
            if (phrase.is(sort)) {
                return true;
            }
        }
        return false;
    }
}
