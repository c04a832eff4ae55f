package sg40k.convert;

import java.util.List;
import java.util.stream.Stream;
import sg40k.dice.Die;
import sg40k.dice.Ladder;
import sg40k.explain.Derived;
import sg40k.explain.Words;
import sg40k.wh40k.Equipment;

/** A heavy weapon's fire control, which is also a missile's guidance. */
final class FireControlRule {
    private FireControlRule() {}

    /** @param fitted the aids on this weapon alone */
    static Derived<Die> of(Carrier carrier, List<Equipment> fitted) {
        List<Equipment> all = Stream.concat(carrier.equipment().stream(), fitted.stream())
                .distinct()
                .toList();
        boolean targeter = all.stream().anyMatch(item -> item.use() == Equipment.Use.TARGETER);
        List<String> aids = all.stream()
                .filter(item -> item.use() == Equipment.Use.FIRE_AID)
                .map(Equipment::name)
                .toList();
        return carrier.ecm().map(ecm -> onVehicle(targeter, aids, ecm.value())).orElseGet(() -> onFoot(targeter, aids));
    }

    private static Derived<Die> onFoot(boolean targeter, List<String> aids) {
        if (!aids.isEmpty()) {
            return Derived.of(Die.D8, "Enhanced for " + Words.all(aids));
        }
        return targeter ? Derived.of(Die.D6, "Basic for a targeter") : Derived.of(Die.D4, "no targeter");
    }

    private static Derived<Die> onVehicle(boolean targeter, List<String> aids, Die ecm) {
        Ladder start = targeter
                ? Ladder.start(ecm, "a targeter gives the faction's ECM die")
                : Ladder.start(Die.D4, "no targeter");
        return start.up(aids.size(), Words.all(aids)).done();
    }
}
