package sg40k.lists.typed;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Faction;

/** Who a line is speaking of so far: which entry, and which of its figures. */
final class Focus {
    final Context context;
    final Reading reading;
    final Line line;
    final Entry owner;
    final Headings headings;
    final Numbers numbers;
    final Set<Entry> touched = new LinkedHashSet<>();

    Entry entry;
    Optional<Who> who = Optional.empty();
    KitGrammar kit;

    /** Whose names are preferred: the army's, until a name such as "Chaos Dreadnought" says otherwise. */
    Faction faction;

    /** The last word or mark that joined two things. */
    Sort link = Sort.END;

    /** Whether the entry's name is still being read, so that other words are its title. */
    boolean naming;

    /** What was being spoken of when each open bracket opened. */
    private final Deque<Subject> outside = new ArrayDeque<>();

    private record Subject(Entry entry, Optional<Who> who) {}

    /** @param entry the owner itself, or one of its inner entries */
    Focus(Context context, Reading reading, Entry owner, Entry entry) {
        this.context = context;
        this.reading = reading;
        this.owner = owner;
        this.entry = entry;
        line = reading.line;
        headings = new Headings(context, line);
        numbers = new Numbers(context, reading, headings);
        kit = new KitGrammar(context, reading, entry, entry.shared);
        faction = context.faction;
        naming = isOnHeading() || (!entry.hasTroops() && reading.peek(0).sort().isCount());
        touched.add(entry);
    }

    boolean isOnHeading() {
        return entry.heading.equals(line);
    }

    boolean linkIs(Sort... sorts) {
        return Arrays.asList(sorts).contains(link);
    }

    Optional<Member> member(Phrase name) {
        return entry.known.flatMap(unit -> context.codex.member(unit, name.name()));
    }

    void openBracket() {
        outside.push(new Subject(entry, who));
    }

    /** @param resume whether to go back to the subject from before the bracket */
    void closeBracket(boolean resume) {
        Subject before = outside.poll();
        if (before != null && resume) {
            speakOf(before.entry(), before.who());
        }
    }

    boolean isInBrackets() {
        return !outside.isEmpty();
    }

    /** Whether the open bracket came straight after these figures' name, and so holds their own kit. */
    boolean isInBracketsOf(Who figures) {
        return outside.stream().limit(1).anyMatch(before -> before.who().equals(Optional.of(figures)));
    }

    void speakOfAll() {
        speakOf(entry, Optional.empty());
    }

    void speakOfOwner() {
        speakOf(owner, Optional.empty());
    }

    /** Starts another unit on the same entry's lines. */
    void begin() {
        Entry another = new Entry(line, context.faction);
        owner.inner.add(another);
        if (owner.inner.size() > Limits.UNITS) {
            throw Refusal.at(context.place(line), Limits.TOO_MANY_UNITS);
        }
        speakOf(another, Optional.empty());
        naming = true;
    }

    /** A unit has one sergeant, however often the list speaks of him. */
    void mention(Member member) {
        OptionalInt count = numbers.take();
        count.ifPresent(number -> context.checked(line, entry.name(), number));
        Optional<Who> again = entry.parts.stream()
                .filter(part -> part.member.equals(member) && !part.link.isAnonymous())
                .filter(part -> member.most() == 1 && count.orElse(1) == 1)
                .findFirst();
        Who.Link how = switch (link) {
            case AND, PLUS, LED_BY -> Who.Link.JOINED;
            case INCLUDING -> Who.Link.INCLUDED;
            default -> Who.Link.MENTIONED;
        };
        about(again.orElseGet(() -> added(new Who(member, count, how, line))));
        link = Sort.NAME;
    }

    /** "Two with flamers", "the rest have lasguns". */
    void mentionSome(Who.Link how, OptionalInt count) {
        count.ifPresent(number -> context.checked(line, entry.name(), number));
        entry.ordinary().ifPresent(member -> about(added(new Who(member, count, how, line))));
    }

    void about(Who figures) {
        speakOf(entry, Optional.of(figures));
        naming = false;
    }

    /** So many heavy weapons teams within the squad, each with one of the weapon that follows. */
    void mentionTeams(UnitEntry team) {
        int teams = context.checked(line, entry.name(), numbers.take().orElse(1));
        entry.ordinary()
                .ifPresent(member -> added(new Who(member, OptionalInt.empty(), Who.Link.MENTIONED, line)).count =
                        teams * team.usual());
        speakOfAll();
        kit.count(teams);
    }

    private Who added(Who part) {
        entry.parts.add(part);
        context.checked(line, entry.name(), entry.parts.size());
        return part;
    }

    private void speakOf(Entry subject, Optional<Who> figures) {
        Outfit outfit = figures.map(some -> some.outfit).orElse(subject.shared);
        if (!subject.equals(entry)) {
            kit = new KitGrammar(context, reading, subject, outfit);
            naming = false;
        } else if (!outfit.equals(kit.outfit())) {
            kit.giveTo(outfit);
        }
        entry = subject;
        who = figures;
        touched.add(subject);
    }
}
