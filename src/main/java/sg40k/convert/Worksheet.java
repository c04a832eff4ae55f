package sg40k.convert;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import sg40k.explain.Derived;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.stargrunt.Extra;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Unit;

/** What the rules jot down while they convert one unit, beside the values that they return. */
final class Worksheet {
    private final String label;
    private final HouseRules houseRules;
    private final UnaryOperator<Notice> placed;
    private final Optional<String> unitId;

    private final Set<Notice> notices = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<HouseRule> changedBy = EnumSet.noneOf(HouseRule.class);
    private final List<Extra> extras = new ArrayList<>();

    private Worksheet(String label, HouseRules houseRules, UnaryOperator<Notice> placed, Optional<String> unitId) {
        this.label = label;
        this.houseRules = houseRules;
        this.placed = placed;
        this.unitId = unitId;
    }

    static Worksheet ofUnit(int position, String label, Optional<Place> place, HouseRules houseRules) {
        return new Worksheet(
                label, houseRules, notice -> notice.at(place).about(position), Optional.of(Unit.idAt(position)));
    }

    /** For something that belongs to no unit. */
    static Worksheet of(String label, Optional<Place> place) {
        return new Worksheet(label, HouseRules.NONE, notice -> notice.at(place), Optional.empty());
    }

    boolean plays(HouseRule rule) {
        return houseRules.has(rule);
    }

    /** Records that a house rule changed a value, and names the rule for the value's working. */
    String changedBy(HouseRule rule) {
        changedBy.add(rule);
        return "by the house rule " + rule.words();
    }

    void warn(String text) {
        notices.add(placed.apply(Notice.warning(label + ": " + text)));
    }

    void inform(String text) {
        notices.add(placed.apply(Notice.info(label + ": " + text)));
    }

    /** A line for the unit's sheet. */
    void note(String text) {
        notes.add(text);
    }

    void buy(Extra.Kind kind, String name, int count, Derived<BigDecimal> points, List<Mode> charges) {
        extras.add(new Extra(kind, name, count, points, charges, unitId));
    }

    String label() {
        return label;
    }

    List<Notice> notices() {
        return List.copyOf(notices);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    Set<HouseRule> houseRulesUsed() {
        return Set.copyOf(changedBy);
    }

    List<Extra> extras() {
        return List.copyOf(extras);
    }
}
