package sg40k.convert;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import sg40k.explain.Derived;
import sg40k.explain.Words;
import sg40k.stargrunt.Extra;
import sg40k.stargrunt.Mode;
import sg40k.wh40k.Purchase;

/** Mines, booby traps and decoys, and what they cost. */
final class ExtrasRule {
    private static final int MINE = 50;
    private static final int MIXED_FIELD = 25;
    private static final int BOOBY_TRAP = 2;
    private static final int DECOY_LAUNCHER = 25;
    private static final int EMPLACED_DECOY = 10;

    private ExtrasRule() {}

    static Worksheet buy(Purchase purchase) {
        List<String> types = purchase.grenades().stream()
                .map(grenade -> grenade.name().replace(" Grenade", ""))
                .toList();
        String type = Words.all(types);
        return switch (purchase.kind()) {
            case MINE -> explosive(purchase, Extra.Kind.MINE, type + " mine counter", MINE);
            case MIXED_FIELD -> explosive(purchase, Extra.Kind.MIXED_FIELD, "Mixed field of " + type, MIXED_FIELD);
            case BOOBY_TRAP -> explosive(purchase, Extra.Kind.BOOBY_TRAP, type + " booby trap", BOOBY_TRAP);
            case EMPLACED_DECOY -> {
                Worksheet sheet = Worksheet.of("Emplaced decoy", purchase.place());
                buyAt(EMPLACED_DECOY, Extra.Kind.EMPLACED_DECOY, sheet.label(), purchase.count(), sheet);
                yield sheet;
            }
        };
    }

    static void buyDecoyLaunchers(int vehicles, Worksheet sheet) {
        buyAt(DECOY_LAUNCHER, Extra.Kind.DECOY_LAUNCHER, "Decoy launcher", vehicles, sheet);
    }

    private static void buyAt(int price, Extra.Kind kind, String name, int count, Worksheet sheet) {
        sheet.buy(
                kind,
                name,
                count,
                times(count, Derived.of(BigDecimal.valueOf(price), price + " points each")),
                List.of());
    }

    private static Worksheet explosive(Purchase purchase, Extra.Kind kind, String name, int multiple) {
        Worksheet sheet = Worksheet.of(name, purchase.place());
        List<BigDecimal> costs = purchase.grenades().stream()
                .map(grenade -> cost(grenade, sheet))
                .toList();
        String sum = costs.stream().map(Words::plain).collect(Collectors.joining(" + "));
        BigDecimal each =
                costs.stream().reduce(BigDecimal.ZERO, BigDecimal::add).multiply(BigDecimal.valueOf(multiple));
        String reason =
                multiple + " times " + (costs.size() > 1 ? "the grenades' costs of " : "the grenade's cost of ") + sum;
        List<Mode> charges = purchase.grenades().stream()
                .map(grenade -> GrenadeRule.charge(
                        ProfileLine.of(grenade, Carrier.ORDINARY_STRENGTH).get(0), sheet))
                .toList();
        sheet.buy(kind, name, purchase.count(), times(purchase.count(), Derived.of(each, reason)), charges);
        return sheet;
    }

    private static BigDecimal cost(sg40k.wh40k.Weapon grenade, Worksheet sheet) {
        if (grenade.points().isEmpty()) {
            sheet.warn(grenade.name()
                    + " has no points cost, so it adds nothing to the army's points. A Weapon line can give its cost.");
        }
        return grenade.points().orElse(BigDecimal.ZERO);
    }

    private static Derived<BigDecimal> times(int count, Derived<BigDecimal> each) {
        return count == 1 ? each : each.then(each.value().multiply(BigDecimal.valueOf(count)), "times " + count);
    }
}
