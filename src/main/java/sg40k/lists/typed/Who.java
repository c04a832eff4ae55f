package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.Member;
import sg40k.codex.VehicleEntry;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Group;

/** Some of an entry's figures or vehicles, as a list mentions them. */
final class Who {
    /** How the mention is tied to the entry, which tells whether it adds to a count or is among it. */
    enum Link {
        /** "10 Guardians", naming the entry. */
        HEADING,
        /** A group line of the plain form. */
        LISTED,
        /** After "and", "+" or "led by". */
        JOINED,
        /** After "including", or before "has". */
        INCLUDED,
        /** After a comma, or on a line of its own. */
        MENTIONED,
        /** "Two with flamers". */
        SOME,
        /** "The rest have lasguns". */
        REST;

        boolean isAnonymous() {
            return this == SOME || this == REST;
        }
    }

    final Line line;
    final Outfit outfit = new Outfit();
    final List<Who> crew = new ArrayList<>();
    Member member;
    Link link;
    int count;
    boolean counted;

    Who(Member member, OptionalInt count, Link link, Line line) {
        this.member = member;
        this.count = count.orElse(1);
        this.link = link;
        this.line = line;
        counted = count.isPresent();
    }

    /** A figure that belongs to no codex unit. */
    static Member member(Group figure) {
        return new Member(figure.name(), List.of(), 0, 0, 1, Optional.empty(), Optional.of(figure), Optional.empty());
    }

    static Member member(VehicleEntry vehicle) {
        return new Member(vehicle.name(), List.of(), 0, 0, 1, Optional.empty(), Optional.empty(), Optional.of(vehicle));
    }

    Who copyOn(Line other) {
        Who copy = new Who(member, OptionalInt.of(count), link, other);
        copy.counted = counted;
        copy.outfit.repeat(outfit);
        crew.forEach(one -> copy.crew.add(one.copyOn(other)));
        return copy;
    }
}
