package sg40k.convert;

import java.util.List;
import sg40k.dice.Die;
import sg40k.explain.Derived;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;

/** Sensors, from scanners and the kind of armour. */
final class SensorRule {
    private SensorRule() {}

    /** @param kit everything in the unit, which has the best sensors of its figures */
    static Derived<Die> of(List<Kit> kit) {
        if (Kits.has(kit, Equipment.Use.SCANNER)) {
            return Derived.of(Die.D12, "Superior sensors from a scanner");
        }
        if (ArmourRule.isPowered(kit)) {
            return Derived.of(Die.D8, "Enhanced sensors from power armour or its like");
        }
        return Kits.wears(kit, Armour.Kind.MESH)
                ? Derived.of(Die.D6, "Basic sensors from mesh armour")
                : Derived.of(Die.D4, "no scanner, power armour or mesh");
    }
}
