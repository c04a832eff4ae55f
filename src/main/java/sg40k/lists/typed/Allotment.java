package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sg40k.explain.Notice;
import sg40k.lists.typed.phrases.Context;

/** In "3 Vypers, one with a lascannon", the "one" is a whole unit among the entry's copies, and no figure in each. */
record Allotment(List<Outfit> byCopy, Optional<Outfit> rest) {
    private static final Allotment NONE = new Allotment(List.of(), Optional.empty());

    /** Takes such parts out of the entry. */
    static Allotment takenFrom(Entry entry, Context context, Consumer<Notice> notices) {
        if (entry.copies < 2) {
            return NONE;
        }
        List<Who> parts = entry.parts.stream()
                .filter(who -> who.link.isAnonymous() && who.outfit.leader.isEmpty())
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
        boolean alone = Headings.isAlone(entry);
        if (!alone && parts.size() > 1 && byCopy.size() == entry.copies && !entry.saysEach) {
            notices.accept(
                    context.warning(
                            entry.heading,
                            entry.name() + ": each of the " + entry.copies
                                    + " units was given all the kit, but it may be shared among them; write \"each\", or give each unit a line"));
        }
        if (parts.isEmpty() || byCopy.size() > entry.copies || !alone) {
            return NONE;
        }
        entry.parts.removeAll(parts);
        return new Allotment(byCopy, rest);
    }

    /** What one copy has besides the kit that all share. */
    Optional<Outfit> of(int copy) {
        return copy < byCopy.size() ? Optional.of(byCopy.get(copy)) : rest;
    }
}
