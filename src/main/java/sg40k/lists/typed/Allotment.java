package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** In "3 Vypers, one with a lascannon", the "one" is a whole unit among the entry's copies, and no figure in each. */
record Allotment(List<Outfit> byCopy, Optional<Outfit> rest) {
    /** Takes such parts out of the entry. */
    static Allotment takenFrom(Entry entry) {
        List<Who> parts = entry.parts.stream()
                .filter(who -> entry.copies > 1 && who.link.isAnonymous() && who.outfit.leader.isEmpty())
                .toList();
        List<Outfit> byCopy = new ArrayList<>();
        Optional<Outfit> rest = Optional.empty();
        for (Who who : parts) {
            if (who.link == Who.Link.REST) {
                rest = Optional.of(who.outfit);
            } else {
                byCopy.addAll(Collections.nCopies(who.count, who.outfit));
            }
        }
        boolean oneEach = parts.size() > 1 && byCopy.size() == entry.copies && !entry.saysEach;
        if (parts.isEmpty() || byCopy.size() > entry.copies || !(Headings.isAlone(entry) || oneEach)) {
            return new Allotment(List.of(), Optional.empty());
        }
        entry.parts.removeAll(parts);
        return new Allotment(byCopy, rest);
    }

    /** What one copy has besides the kit that all share. */
    Optional<Outfit> of(int copy) {
        return copy < byCopy.size() ? Optional.of(byCopy.get(copy)) : rest;
    }
}
