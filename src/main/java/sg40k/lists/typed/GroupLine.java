package sg40k.lists.typed;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.phrases.Variants;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/**
 * The plain form's group line: a count, a profile, and after a colon what each of those figures carries. Its name is
 * taken whole, and nothing about it is guessed.
 *
 * @param name what the figures are called
 * @param profile the name after "as", or else the same
 * @param rest where its brackets or colon start, among the line's tokens
 */
record GroupLine(Line line, boolean crew, int count, Phrase name, Phrase profile, int rest, boolean hasColon) {
    static Optional<GroupLine> of(Line line, List<Token> tokens, Context context) {
        boolean crew =
                tokens.size() > 3 && tokens.get(0).is("crew") && tokens.get(1).is(":");
        int at = crew ? 2 : 0;
        if (tokens.size() < at + 2 || !tokens.get(at).isNumber()) {
            return Optional.empty();
        }
        int count = new BigDecimal(tokens.get(at++).text()).intValue();
        at += tokens.get(at).is("x") ? 1 : 0;
        int end = nameEnd(tokens, at);
        int rest = end < tokens.size() && tokens.get(end).is("as") ? nameEnd(tokens, end + 1) : end;
        boolean closed = rest == tokens.size()
                || tokens.get(rest).is(":")
                || tokens.get(rest).is("(");
        if (end == at || rest == end + 1 || !closed) {
            return Optional.empty();
        }
        Phrase name = phrase(line, tokens.subList(at, end), context);
        Phrase profile = rest == end ? name : phrase(line, tokens.subList(end + 1, rest), context);
        boolean colon = tokens.stream().skip(rest).anyMatch(token -> token.is(":"));
        return Optional.of(new GroupLine(line, crew, count, name, profile, rest, colon));
    }

    /** How many tokens of a heading are its name, if that is no unit's and the line below is plainly a group. */
    static Optional<Integer> nameAbove(Line heading, List<Token> tokens, Line below, Context context) {
        if (heading.from() > 0
                || below.indent() == 0
                || !below.bullet().isEmpty()
                || below.number() != heading.number() + 1) {
            return Optional.empty();
        }
        List<Token> name = tokens.stream()
                .takeWhile(token -> token.isWord() || token.isNumber())
                .toList();
        boolean closed = name.size() == tokens.size()
                || tokens.get(name.size()).is("(")
                || tokens.get(name.size()).type() == Token.Type.QUOTED;
        if (name.isEmpty()
                || !closed
                || !name.get(0).isWord()
                || name.stream().anyMatch(word -> Statement.isAmong(word.text(), "platoon; with; pts; points"))) {
            return Optional.empty();
        }
        return of(below, Tokens.of(below), context)
                .filter(group -> !group.crew && group.isOfPlainFigures(context))
                .filter(any -> Phrases.of(heading, name, context.lexicon, context.faction, List.of()).stream()
                        .noneMatch(context::headsUnit))
                .map(any -> name.size());
    }

    /** Its profile is the list's own, or is spelt just as the codex has a figure who is no character. */
    private boolean isOfPlainFigures(Context context) {
        return context
                .codex
                .find(Set.of(Definition.Kind.PROFILE, Definition.Kind.VEHICLE), profile.name(), context.faction)
                .stream()
                .limit(1)
                .anyMatch(definition ->
                        definition.place().file().equals(context.place(line).file())
                                || (hasColon
                                        && count > 1
                                        && isPlain()
                                        && definition.name().equals(profile.name())
                                        && context.codex
                                                .figure(profile.name(), context.faction)
                                                .filter(figure -> !figure.character())
                                                .isPresent()));
    }

    /** Whether it can only be a group, and not a unit under a section's heading. */
    boolean isPlain() {
        return !name.equals(profile) || name.is(Sort.QUOTED) || !name.isPlural() || !name.names(Definition.Kind.UNIT);
    }

    /** Adds its figures to the open entry, if they are that entry's. */
    Optional<Who> join(Entry entry, Context context) {
        if (!crew && (!line.isUnder(entry.level) || (entry.level.isTitled() && !hasColon) || name.endsInSquad())) {
            return Optional.empty();
        }
        Optional<Who> who = member(entry, context)
                .filter(member -> crew || belongs(entry, member))
                .map(member -> new Who(
                        member, OptionalInt.of(context.checked(line, entry.name(), count)), Who.Link.LISTED, line));
        if (crew) {
            return who.flatMap(one -> entry.crewed().map(vehicles -> {
                vehicles.crew.add(one);
                return one;
            }));
        }
        who.ifPresent(one -> {
            entry.takeTypedName(entry.known
                    .filter(unit -> unit.members().contains(one.member))
                    .isPresent());
            entry.parts.add(one);
            context.checked(
                    line,
                    entry.name(),
                    entry.parts.stream().mapToLong(part -> part.count).sum());
        });
        return who;
    }

    /** A squad under a character, or a transport under a squad, is a unit of its own; "2 Flamers" are kit. */
    private boolean belongs(Entry entry, Member member) {
        boolean own =
                entry.known.filter(unit -> unit.members().contains(member)).isPresent();
        if (name.is(Sort.QUOTED) || !name.equals(profile)) {
            return true;
        }
        if (name.namesGear() && !hasColon && !Names.same(member.name(), name.name())) {
            return false;
        }
        if (own) {
            return (hasColon && (isPlain() || member.leader()))
                    || (isPlain() && line.bullet().isEmpty());
        }
        boolean transport = member.figure().isEmpty()
                && member.vehicle().filter(Gear::isBike).isEmpty()
                && entry.hasTroops()
                && !entry.isVehicle()
                && entry.typedName.isEmpty();
        return !transport && isPlain() && (line.bullet().isEmpty() || hasColon);
    }

    /** Who it names, in this entry. */
    private Optional<Member> member(Entry entry, Context context) {
        boolean renamed = !name.equals(profile);
        Optional<Member> member = entry.known
                .filter(unit -> !crew && !renamed && !name.is(Sort.QUOTED))
                .flatMap(unit -> context.codex.member(unit, name.name()))
                .filter(one -> Variants.name(name.name()).equals(name.name()) && !isDefinedApart(one, entry, context));
        if (member.isPresent()) {
            return member;
        }
        Faction faction = entry.faction();
        Optional<Member> vehicle = context.codex
                .vehicle(profile.name(), faction)
                .filter(one -> !crew && !renamed)
                .map(one -> Who.member(Variants.plain(one)));
        return vehicle.or(() -> context.codex
                .figure(profile.name(), faction)
                .map(figure -> Who.member(Variants.figure(
                        renamed ? name.typed() : Variants.name(figure.name()),
                        Variants.plain(figure.profile()),
                        figure))));
    }

    /** An exact name beats a near one: the list's own "Sergeant" is not the squad's "Scout Sergeant". */
    private boolean isDefinedApart(Member member, Entry entry, Context context) {
        return !Names.same(member.name(), name.name())
                && context
                        .codex
                        .find(Set.of(Definition.Kind.PROFILE, Definition.Kind.VEHICLE), name.name(), entry.faction())
                        .stream()
                        .findFirst()
                        .filter(definition -> definition
                                .place()
                                .file()
                                .equals(context.place(line).file()))
                        .filter(definition -> member.figure()
                                .filter(one -> one.profile().name().equals(definition.name()))
                                .isEmpty())
                        .isPresent();
    }

    private static int nameEnd(List<Token> tokens, int from) {
        if (from < tokens.size() && tokens.get(from).type() == Token.Type.QUOTED) {
            return from + 1;
        }
        int end = from;
        while (end < tokens.size()
                && tokens.get(end).isWord()
                && !tokens.get(end).is("as")
                && !tokens.get(end).is("with")) {
            end++;
        }
        return end;
    }

    private static Phrase phrase(Line line, List<Token> tokens, Context context) {
        Token first = tokens.get(0);
        int end = tokens.get(tokens.size() - 1).end();
        boolean quoted = first.type() == Token.Type.QUOTED;
        String typed = quoted ? first.text() : line.words(first.start(), end);
        Sort sort = quoted ? Sort.QUOTED : Sort.NAME;
        return new Phrase(
                sort, typed, typed, BigDecimal.ONE, context.lexicon.kinds(typed), List.of(), first.start(), end);
    }
}
