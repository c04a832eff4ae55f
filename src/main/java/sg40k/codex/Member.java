package sg40k.codex;

import java.util.List;
import java.util.Optional;
import sg40k.wh40k.Group;

/**
 * One kind of figure or vehicle in a unit. It has a figure, a vehicle, or both: a rider and the bike under it.
 *
 * @param usual how many there are when a list gives no size; 0 for an option
 * @param insteadOf the member whose place it takes, as a Veteran Sergeant takes the Sergeant's
 * @param figure one of them, with its standard kit and rules
 */
public record Member(
        String name,
        List<String> otherNames,
        int least,
        int usual,
        int most,
        Optional<String> insteadOf,
        Optional<Group> figure,
        Optional<VehicleEntry> vehicle) {
    public Member {
        otherNames = List.copyOf(otherNames);
    }

    public boolean leader() {
        return figure.map(Group::leader).orElse(false);
    }

    public boolean character() {
        return figure.map(Group::character).orElse(false);
    }
}
