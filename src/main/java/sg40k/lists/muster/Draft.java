package sg40k.lists.muster;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Faction;

/** One entry of a list as a reader gathers it, with its names resolved and its kit not yet dealt. */
public final class Draft {
    /**
     * Bikes that were bought for the squad and not for named riders.
     *
     * @param bikes a part with a vehicle and no figure; if there are as many as figures, or more, all ride
     * @param points how many of the draft's points paid for them
     */
    record Ride(Part bikes, BigDecimal points) {}

    final String name;
    final Faction faction;
    final List<Part> parts = new ArrayList<>();
    final List<Item> loose = new ArrayList<>();
    final List<Ride> rides = new ArrayList<>();
    final List<Draft> nested = new ArrayList<>();
    final Set<String> removed = new HashSet<>();
    final Set<String> namedSingly = new HashSet<>();
    final Set<String> notes = new LinkedHashSet<>();
    final List<Notice> notices = new ArrayList<>();
    Optional<String> title = Optional.empty();
    Optional<BigDecimal> points = Optional.empty();
    Optional<Place> place = Optional.empty();
    Choices choices = Choices.NONE;
    boolean itemised;

    public Draft(String name, Faction faction) {
        this.name = name;
        this.faction = faction;
    }

    public Draft title(Optional<String> playersName) {
        title = playersName;
        return this;
    }

    /** Its own cost, without that of the drafts nested in it. */
    public Draft points(Optional<BigDecimal> cost) {
        points = cost;
        return this;
    }

    public Draft place(Optional<Place> where) {
        place = where;
        return this;
    }

    public Draft choices(Choices made) {
        choices = made;
        return this;
    }

    /**
     * Says that the list names every item, as a roster does. Then a weapon that a figure has already is a second
     * one; in a typed list it only restates the first.
     */
    public Draft itemised() {
        itemised = true;
        return this;
    }

    /** The entry itself comes first: a psyker character added later becomes a unit of its own. */
    public Draft add(Part part) {
        parts.add(part);
        return this;
    }

    /** Kit for the unit as a whole. */
    public Draft give(Item item) {
        loose.add(item);
        return this;
    }

    /** Standard kit that the whole unit goes without. */
    public Draft remove(String itemName) {
        removed.add(itemName);
        return this;
    }

    /** A gun that the list names in the singular, so that making a pair of it is a doubt. */
    public Draft namesOne(String gun) {
        namedSingly.add(gun);
        return this;
    }

    /** Puts so many of the figures on bikes, which cost so many of this draft's points. */
    public Draft ride(Part bikes, BigDecimal cost) {
        rides.add(new Ride(bikes, cost));
        return this;
    }

    /** A transport or psyker that was listed inside this entry. */
    public Draft nest(Draft inner) {
        nested.add(inner);
        return this;
    }

    /** A special rule that carries over by name. */
    public Draft note(String rule) {
        notes.add(rule);
        return this;
    }

    /** A notice about this unit. It gets the unit's position, and its place unless it has one. */
    public Draft notice(Notice notice) {
        notices.add(notice);
        return this;
    }
}
