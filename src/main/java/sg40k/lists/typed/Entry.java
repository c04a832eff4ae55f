package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Faction;

/** One entry of a list as the grammar gathers it. It becomes one unit, or several. */
final class Entry {
    final Line heading;
    final Faction preferred;
    final List<Who> parts = new ArrayList<>();
    final Outfit shared = new Outfit();
    final Cost cost = new Cost();
    final List<Order> orders = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final List<Notice> notices = new ArrayList<>();

    /** Transports and other units that are named on its lines. */
    final List<Entry> inner = new ArrayList<>();

    /** The entry before it, which "as above" refers to. */
    Optional<Entry> above = Optional.empty();

    /** The line that its sub-lines are under. */
    Line level;

    int lastLine;
    Optional<UnitEntry> known = Optional.empty();

    /** A name that stands whatever the codex calls it. */
    Optional<String> ownName = Optional.empty();

    Optional<String> title = Optional.empty();
    Optional<String> quotedTitle = Optional.empty();

    /** What names it, if the codex does not: unknown words, or a later edition's unit. */
    Optional<Phrase> stranger = Optional.empty();

    /** A size that counts everyone, as "10 man" does. */
    OptionalInt size = OptionalInt.empty();

    int copies = 1;
    int slashes;
    int items;

    /** How many units it has become, with its copies and inner entries. */
    int units;

    boolean standardNotes = true;

    /** Whether an inner entry comes with each copy of its owner, as a transport does. */
    boolean perCopy;

    /** Whether it is called a squad, mob or the like, and not by its figures. */
    boolean collective;

    boolean plural;

    /** Whether it says that what follows is for each of its copies. */
    boolean saysEach;

    /** The words that named its codex unit. */
    String called = "";

    /** Whether the list calls it just a squad, so that its codex unit is a guess. */
    boolean guessed;

    /** Names on its lines that belong to a later edition. */
    final List<String> later = new ArrayList<>();

    /** The kit that each line named, for the account of how it was read. */
    final Map<Integer, List<String>> named = new HashMap<>();

    /** Its heading's words, if the codex lacks them: its name, should group lines follow. */
    Optional<String> typedName = Optional.empty();

    /** The platoon whose heading it is under. */
    Optional<String> platoon = Optional.empty();

    /** Whether an inner entry's cost is inside its owner's total. */
    boolean paidByOwner;

    boolean hasSubLines;

    /** Whether blank lines part its own lines. */
    boolean spaced;

    Entry(Line heading, Faction preferred) {
        this.heading = heading;
        this.preferred = preferred;
        level = heading;
        lastLine = heading.number();
    }

    String name() {
        return ownName.or(() -> known.map(UnitEntry::name))
                .or(() -> stranger.map(Phrase::typed))
                .or(() -> parts.stream().findFirst().map(who -> who.member.name()))
                .or(() -> title)
                .orElse("Squad");
    }

    Faction faction() {
        return known.map(UnitEntry::faction).orElse(preferred);
    }

    boolean hasTroops() {
        return known.isPresent() || !parts.isEmpty();
    }

    /** Whether it is one line with no number, kit or points. */
    boolean isBare() {
        return lastLine == heading.number()
                && !cost.isStated()
                && !isSized()
                && copies == 1
                && named.values().stream().allMatch(List::isEmpty);
    }

    /** Whether the list has said how many there are. */
    boolean isSized() {
        return size.isPresent() || parts.stream().anyMatch(this::isBulk);
    }

    /** Whether a part is the counted rank and file, and not just the one or two with a special weapon. */
    boolean isBulk(Who who) {
        return who.counted
                && !who.link.isAnonymous()
                && isOrdinary(who.member)
                && (who.link == Who.Link.HEADING || who.count > 2 || who.outfit.wanted.isEmpty());
    }

    boolean isOrdinary(Member member) {
        return known.filter(unit -> unit.ordinary().name().equals(member.name()))
                .isPresent();
    }

    Optional<Member> ordinary() {
        return known.map(UnitEntry::ordinary)
                .or(() -> parts.stream().map(who -> who.member).max(Comparator.comparing(one -> !one.leader())));
    }

    boolean isVehicle() {
        return ordinary().filter(member -> member.figure().isEmpty()).isPresent();
    }

    /** "Sentinel Squadron", "Warlocks": the name says that there are several of what comes in ones. */
    boolean isSeveral() {
        return (collective || plural)
                && copies == 1
                && known.filter(unit -> unit.most() == 1).isPresent();
    }

    boolean isCharacter() {
        return known.filter(unit -> unit.usual() == 1 && unit.ordinary().character())
                .isPresent();
    }

    /** Over group lines, a heading that the codex lacks is the unit's name, unless it is a slip for the right one. */
    void takeTypedName(boolean memberFits) {
        boolean slip = memberFits
                && title.filter(words -> typedName.orElse("").contains(words)).isEmpty();
        if (typedName.isPresent()
                && ownName.isEmpty()
                && parts.stream().allMatch(who -> who.link == Who.Link.HEADING)
                && (!slip || guessed)) {
            ownName = typedName;
            title = quotedTitle;
            known = known.filter(any -> memberFits && !guessed);
            size = OptionalInt.empty();
            parts.clear();
            inner.clear();
            notices.clear();
            shared.wanted.clear();
        }
    }

    /** In "Fire Dragons 5 + Exarch", the size turns out to count only the rank and file. */
    void makeRoomFor(Member member) {
        if (size.isPresent()
                && parts.isEmpty()
                && member.usual() == 0
                && member.insteadOf().isEmpty()) {
            ordinary().ifPresent(others -> parts.add(new Who(others, size, Who.Link.HEADING, heading)));
            size = OptionalInt.empty();
        }
    }

    /** The vehicles that a crew line is for: the last named, or the entry itself. */
    Optional<Who> crewed() {
        if (parts.isEmpty() && isVehicle()) {
            ordinary().ifPresent(member -> parts.add(new Who(member, OptionalInt.empty(), Who.Link.HEADING, heading)));
        }
        return parts.stream().filter(who -> who.member.vehicle().isPresent()).reduce((earlier, later) -> later);
    }

    /** Takes the figures and kit of the entry above, if that is the same kind of unit, and says whether it did. */
    boolean repeatAbove() {
        Optional<Entry> model = above.filter(
                other -> other.known.isPresent() && (known.isEmpty() || guessed || known.equals(other.known)));
        model.ifPresent(other -> {
            known = other.known;
            guessed = other.guessed;
            size = other.size;
            parts.clear();
            other.parts.forEach(who -> parts.add(who.copyOn(heading)));
            shared.repeat(other.shared);
            items += other.items;
        });
        above = Optional.empty();
        return model.isPresent();
    }

    void addTitle(Phrase words) {
        title = Optional.of(title.map(before -> before + " " + words.typed()).orElse(words.typed()));
        quotedTitle = words.is(Sort.QUOTED) ? Optional.of(words.typed()) : quotedTitle;
    }

    /** This entry and those inside it, in the order in which they become units. */
    List<Entry> family() {
        return Stream.concat(Stream.of(this), inner.stream()).toList();
    }

    /** The inner entry that a line is under, or else this one. */
    Entry over(Line line) {
        Entry last = inner.isEmpty() ? this : inner.get(inner.size() - 1);
        return !last.heading.equals(heading) && line.isUnder(last.heading) ? last : this;
    }

    /** The figures whose own line this one is under. */
    Optional<Who> partOver(Line line) {
        return parts.stream()
                .reduce((earlier, later) -> later)
                .filter(who -> who.link != Who.Link.HEADING && !who.line.equals(heading) && line.isUnder(who.line));
    }
}
