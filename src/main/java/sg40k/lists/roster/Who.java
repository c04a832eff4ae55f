package sg40k.lists.roster;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who a selection's figures are.
 *
 * @param selves the selection, with its rank before it if it has one
 * @param party the squad or team that they are in; for a lone figure, itself
 * @param profile the roster's, which may be its squad's
 * @param upgrade what the rank and file have been upgraded to
 * @param retinue whether the party is a character or vehicle that they go with
 */
record Who(
        List<Selection> selves,
        Selection party,
        Optional<Statline> profile,
        Optional<String> upgrade,
        boolean retinue) {
    /** Whose rules and mastery it has. A squad's are its members', but a character's are not the retinue's. */
    Stream<Selection> sources() {
        return Stream.concat(selves.stream(), retinue ? Stream.empty() : Stream.of(party));
    }

    Selection outer() {
        return selves.get(selves.size() - 1);
    }
}
