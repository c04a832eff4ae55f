package sg40k.lists.roster;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sg40k.explain.Words;
import sg40k.lists.input.Limits;
import sg40k.lists.muster.Item;
import sg40k.lists.muster.Part;
import sg40k.wh40k.Group;
import sg40k.wh40k.Profile;

/** The figures and vehicles under one selection, and what was bought for them as a whole. */
final class Party {
    /** Bikes for so many of the figures, and what they cost. */
    record Ride(Part bikes, BigDecimal points) {}

    final List<Part> parts = new ArrayList<>();
    final List<Item> loose = new ArrayList<>();
    final List<Ride> rides = new ArrayList<>();

    /** Its parts with the team's kit handed to them, to stand in a larger unit. Counted kit goes to the most numerous. */
    List<Part> asTeam() {
        Optional<Part> most = parts.stream()
                .max(Comparator.comparing((Part part) -> !SquadKit.leads(part)).thenComparingInt(Part::count));
        List<Item> forAll = loose.stream()
                .filter(item -> item.share() == Item.Share.EACH || item.share() == Item.Share.STANDARD)
                .toList();
        int chosen = most.map(parts::indexOf).orElse(-1);
        return IntStream.range(0, parts.size())
                .mapToObj(at -> parts.get(at).given(at == chosen ? loose : forAll))
                .toList();
    }

    /** Puts up to so many of those on foot on a beast, the rank and file first. */
    void mount(Profile beast, int number) {
        int left = number;
        for (boolean leaders : List.of(false, true)) {
            for (int at = 0; at < parts.size() && left > 0; at++) {
                Part part = parts.get(at);
                if (isOnFoot(part) && SquadKit.leads(part) == leaders) {
                    int riders = Math.min(left, part.count());
                    parts.set(at, part.times(riders).changed(figure -> figure.mounted(beast)));
                    if (riders < part.count()) {
                        parts.add(
                                at + 1,
                                new Part(
                                        part.count() - riders,
                                        part.figure(),
                                        part.vehicle(),
                                        forEach(part),
                                        part.fitted(),
                                        part.removed(),
                                        part.usual()));
                    }
                    left -= riders;
                }
            }
        }
    }

    /** "Mount on Jetbikes" is for everyone, whatever its number. */
    void ride(Part bikes, Selection bought) {
        rides.add(new Ride(
                Labels.isForAll(bought.name()) ? bikes.times(Limits.FIGURES) : bikes,
                new BigDecimal(Words.plain(bought.points()))));
    }

    boolean hasTroopersOnFoot() {
        return parts.stream().anyMatch(part -> isOnFoot(part) && !SquadKit.leads(part));
    }

    private static List<Item> forEach(Part part) {
        return part.given().stream()
                .filter(item -> item.share() != Item.Share.COUNTED)
                .toList();
    }

    private static boolean isOnFoot(Part part) {
        return part.vehicle().isEmpty() && part.figure().flatMap(Group::mount).isEmpty();
    }
}
