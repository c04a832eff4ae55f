package sg40k.stargrunt;

import java.util.List;

/** The house rules that are on, in their own order. A game has one set for both sides. */
public record HouseRules(List<HouseRule> on) {
    public static final HouseRules NONE = new HouseRules(List.of());

    public HouseRules {
        on = on.stream().distinct().sorted().toList();
    }

    public static HouseRules of(HouseRule... on) {
        return new HouseRules(List.of(on));
    }

    public boolean has(HouseRule rule) {
        return on.contains(rule);
    }
}
