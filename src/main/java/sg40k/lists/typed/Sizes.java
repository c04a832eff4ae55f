package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sg40k.codex.Member;
import sg40k.codex.UnitEntry;
import sg40k.explain.Notice;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.wh40k.Weapon;

/** Settles how many of each figure an entry has, from whatever counts the list gives. */
final class Sizes {
    /** Squads come in fives, so a count that a leader rounds up to five was made without the leader. */
    private static final int ROUND = 5;

    private final Entry entry;
    private final Context context;
    private final List<Who> parts;
    private final Consumer<Notice> notices;

    private Sizes(Entry entry, Context context, Consumer<Notice> notices) {
        this.entry = entry;
        this.context = context;
        this.notices = notices;
        parts = new ArrayList<>(entry.parts);
    }

    /** The entry's parts with their final counts, and those that the list leaves unsaid. */
    static List<Who> settle(Entry entry, Context context, Consumer<Notice> notices) {
        Sizes sizes = new Sizes(entry, context, notices);
        entry.ordinary().ifPresent(sizes::settle);
        sizes.parts.removeIf(who -> who.count == 0);
        return sizes.parts;
    }

    private void settle(Member ordinary) {
        if (isExact()) {
            return;
        }
        Optional<Who> bulk = parts.stream()
                .filter(entry::isBulk)
                .max(Comparator.comparing((Who who) -> who.link == Who.Link.HEADING)
                        .thenComparing(who -> who.count));
        int total = entry.size.isPresent()
                ? entry.size.getAsInt()
                : bulk.map(this::counted).orElseGet(this::assumed);
        int named = sum(who -> !who.link.isAnonymous() && !bulk.equals(Optional.of(who)));
        if (named > total) {
            warn("has " + total + " figures by its count, but its lines name " + named + "; all " + named
                    + " were kept");
            total = named;
        }
        if (entry.isCharacter() && total > most() && total > named + 1) {
            warn("is one character, but was read as " + total + "; give those who go with it a line of their own");
        }
        if (entry.isVehicle() && Headings.isAlone(entry) && total > most() * ROUND) {
            warn("was read as one unit of " + total + " vehicles; write \"" + total
                    + " x\" before the name for so many units");
        }
        Who rest = parts.stream()
                .filter(who -> who.link == Who.Link.REST)
                .findFirst()
                .or(() -> bulk)
                .orElseGet(() -> added(ordinary, 0));
        bulk.filter(who -> !who.equals(rest)).ifPresent(who -> retire(who, who.outfit.wanted));
        if (bulk.equals(Optional.of(rest)) && rest.count >= total) {
            retire(rest, rest.outfit.wanted);
        }
        int left = total - named;
        left -= addUnsaid(left);
        rest.count = left - placeSome(left, rest);
    }

    /** Group lines alone are the whole unit, unless they are plainly a few of its figures. */
    private boolean isExact() {
        if (parts.isEmpty() || entry.size.isPresent() || !parts.stream().allMatch(who -> who.link == Who.Link.LISTED)) {
            return false;
        }

        boolean bare = entry.shared.wanted.isEmpty()
                && parts.stream().allMatch(who -> who.line.bullet().isEmpty());
        return bare || (sum(who -> true) >= least() && unsaid().isEmpty());
    }

    private int assumed() {
        int listed = sum(who -> who.link != Who.Link.REST);
        int options = sum(who -> !who.link.isAnonymous() && isOption(who.member));
        int usual = entry.known.map(unit -> unit.usual() + options).orElse(0);
        int leaders = unsaid().stream().mapToInt(Member::usual).sum();
        int total = Math.max(usual, Math.max(listed + (listed < usual ? 0 : leaders), Math.min(most(), bigGuns())));
        if (total > listed && total > 1) {
            notices.accept(context.info(
                    entry.heading, entry.name() + ": no size is given, so " + total + " figures were assumed"));
        }
        return total;
    }

    private int counted(Who bulk) {
        int sure = bulk.count + sum(who -> !who.equals(bulk) && adds(who, bulk) == Adds.YES);
        int doubtful = sum(who -> !who.equals(bulk) && adds(who, bulk) == Adds.PERHAPS);
        int some = bulk.link == Who.Link.HEADING ? 0 : sum(who -> who.link == Who.Link.SOME) + gunners(bulk);
        int leaders = unsaid().stream().mapToInt(Member::usual).sum();
        if (some > 0
                && !bulk.outfit.wanted.isEmpty()
                && !isRound(sure + doubtful)
                && sure + doubtful + some <= most()) {
            int all = sure + doubtful + some;
            return !isRound(all) && isRound(all + leaders) ? all + leaders : all;
        }
        if (bulk.link == Who.Link.JOINED && sure < least() && isRound(sure + bigGuns())) {
            // "Sergeant + 3 + assault cannon" names the last figure by his gun.
            return sure + bigGuns();
        }
        if (doubtful == 0 || isRound(sure) || sure + doubtful > most()) {
            return sure;
        }
        if (!isRound(sure + doubtful) && sure >= least()) {
            warn("was read as " + sure + " figures in all, but may be " + (sure + doubtful)
                    + "; write \"including\" or \"plus\"");
            return sure;
        }
        return sure + doubtful;
    }

    private enum Adds {
        YES,
        PERHAPS,
        NO
    }

    /** Whether a part is on top of the counted rank and file. */
    private Adds adds(Who who, Who bulk) {
        if (who.link.isAnonymous() || who.link == Who.Link.INCLUDED) {
            return who.outfit.leader.orElse(false) && bulk.link == Who.Link.JOINED ? Adds.YES : Adds.NO;
        }
        boolean room = bulk.count + who.count <= most();
        boolean together = who.line.equals(bulk.line);
        if (isOption(who.member)) {
            if (who.link != Who.Link.JOINED) {
                String text = entry.name() + ": the " + who.member.name() + " was counted on top of the " + bulk.count
                        + "; write \"including\" to count it among them";
                notices.accept(
                        (together && bulk.count % ROUND != 0) || bulk.link != Who.Link.HEADING
                                ? context.info(who.line, text)
                                : context.warning(who.line, text));
            }
            return Adds.YES;
        }
        boolean first = parts.indexOf(who) < parts.indexOf(bulk);
        if (who.link == Who.Link.JOINED || first || bulk.link == Who.Link.LISTED) {
            return room || !isRound(bulk.count) ? Adds.YES : Adds.NO;
        }
        if (entry.isOrdinary(who.member)) {
            return room && (together || bulk.link != Who.Link.HEADING) ? Adds.YES : Adds.NO;
        }
        return Adds.PERHAPS;
    }

    /** "2 lascannons, 3 marines with bolters" names two figures by their guns. */
    private int gunners(Who bulk) {
        return bulk.outfit.wants(kit -> Gear.is(kit, Weapon.Kind.BASIC)) ? bigGuns() : 0;
    }

    private int bigGuns() {
        return entry.isVehicle()
                ? 0
                : entry.shared.wanted.stream()
                        .filter(wanted -> Gear.isSpecialOrHeavy(wanted.kit))
                        .mapToInt(wanted -> wanted.count.orElse(1))
                        .sum();
    }

    /** The members that every such unit has, and that the list does not mention. */
    private List<Member> unsaid() {
        return entry.known.stream()
                .flatMap(unit -> unit.members().stream())
                .filter(member -> member.usual() > 0 && !entry.isOrdinary(member))
                .filter(member -> parts.stream().noneMatch(who -> standsFor(who, member)))
                .toList();
    }

    private static boolean standsFor(Who who, Member member) {
        return who.member.name().equals(member.name())
                || who.member.insteadOf().equals(Optional.of(member.name()))
                || (member.leader() && who.outfit.leader.orElse(who.member.leader()));
    }

    private int addUnsaid(int room) {
        int taken = 0;
        for (Member member : unsaid()) {
            taken += added(member, Math.min(member.usual(), room - taken)).count;
        }
        return taken;
    }

    /** "Two with flamers" are figures of their own if there is room; if not, their kit is dealt over the unit. */
    private int placeSome(int room, Who rest) {
        List<Who> some = parts.stream()
                .filter(who -> who.link.isAnonymous() && !who.equals(rest))
                .toList();
        int wanted = some.stream().mapToInt(who -> who.count).sum();
        if (wanted <= room) {
            return wanted;
        }
        for (Who who : some) {
            who.outfit.wanted.forEach(one -> one.count = OptionalInt.of(who.count * one.count.orElse(1)));
            entry.shared.removed.addAll(who.outfit.removed);
            retire(who, who.outfit.wanted);
        }
        return 0;
    }

    /** A part that turns out to be the whole unit gives its kit to the whole unit. */
    private void retire(Who who, List<Wanted> kit) {
        kit.forEach(one -> one.forAll |= who.link == Who.Link.LISTED);
        entry.shared.wanted.addAll(kit);
        kit.clear();
        who.count = 0;
    }

    private Who added(Member member, int count) {
        Who who = new Who(member, OptionalInt.of(count), Who.Link.MENTIONED, entry.heading);
        boolean first = member.leader() || member.character() || entry.isOrdinary(member);
        parts.add(first ? 0 : parts.size(), who);
        return who;
    }

    /** A figure that the unit may take besides those that it always has. */
    private boolean isOption(Member member) {
        return member.usual() == 0 && member.insteadOf().isEmpty();
    }

    private boolean isRound(int size) {
        return size % ROUND == 0
                || entry.known.filter(unit -> unit.usual() == size).isPresent();
    }

    private int least() {
        return entry.known.map(UnitEntry::least).orElse(0);
    }

    private int most() {
        return entry.known.map(UnitEntry::most).orElse(Limits.FIGURES);
    }

    private int sum(Predicate<Who> which) {
        return parts.stream().filter(which).mapToInt(who -> who.count).sum();
    }

    private void warn(String text) {
        notices.accept(context.warning(entry.heading, entry.name() + " " + text));
    }
}
