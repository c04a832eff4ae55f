package sg40k.sheets.card;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.Vehicle;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.WeaponClass;

/** Gathers a unit's weapons into rows: one for all that would print the same. */
final class Armoury {
    private final Unit unit;
    private final Map<String, Rack> racks = new LinkedHashMap<>();

    private static final class Rack {
        private final WeaponRow first;
        private final Set<String> carriers = new LinkedHashSet<>();
        private int carried;

        Rack(WeaponRow first) {
            this.first = first;
        }
    }

    private Armoury(Unit unit) {
        this.unit = unit;
    }

    static List<WeaponRow> rows(Unit unit) {
        Armoury armoury = new Armoury(unit);
        for (Figure figure : unit.figures()) {
            armoury.add(figure.name(), figure.count(), figure.weapons());
        }
        for (Vehicle vehicle : unit.vehicles()) {
            armoury.add(vehicle.name(), vehicle.count(), vehicle.weapons());
        }
        return armoury.rows();
    }

    private void add(String carrier, int count, List<Weapon> weapons) {
        for (Weapon weapon : weapons) {
            for (Mode mode : weapon.modes()) {
                WeaponRow row = new WeaponRow(
                        name(weapon, mode), weapon, mode, 1, unit.quality().value());
                Rack rack = racks.computeIfAbsent(printed(row), unused -> new Rack(row));
                rack.carriers.add(carrier);
                // A figure with a brace of pistols is still one figure firing.
                boolean oneEach =
                        mode.is(WeaponClass.SMALL_ARM) && unit.vehicles().isEmpty();
                rack.carried += oneEach ? count : count * weapon.count();
            }
        }
    }

    private List<WeaponRow> rows() {
        Map<String, Integer> namesakes = new HashMap<>();
        racks.values().forEach(rack -> namesakes.merge(rack.first.name(), 1, Integer::sum));
        List<WeaponRow> rows = new ArrayList<>();
        for (Rack rack : racks.values()) {
            WeaponRow row = rack.first;
            String whose =
                    namesakes.getOrDefault(row.name(), 0) > 1 ? " (" + String.join(", ", rack.carriers) + ")" : "";
            rows.add(new WeaponRow(row.name() + whose, row.weapon(), row.mode(), rack.carried, row.quality()));
        }
        rows.sort(Comparator.comparing(row -> row.weapon().first().weaponClass().value()));
        return rows;
    }

    private static String name(Weapon weapon, Mode mode) {
        String name = weaponAndMode(weapon, mode);
        return weapon.twinLinked() ? name + ", twin" : name;
    }

    private static String weaponAndMode(Weapon weapon, Mode mode) {
        String own = mode.name().toLowerCase(Locale.ROOT);
        if (own.isBlank() || own.equals(weapon.name().toLowerCase(Locale.ROOT))) {
            return weapon.name();
        }
        return own.startsWith(weapon.name().toLowerCase(Locale.ROOT))
                ? mode.name()
                : weapon.name() + ": " + mode.name();
    }

    private static String printed(WeaponRow row) {
        StringBuilder printed = new StringBuilder(row.name()).append(row.tags());
        row.values().forEach(value -> printed.append('|').append(value.words()));
        return printed.toString();
    }
}
