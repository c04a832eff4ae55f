package sg40k.lists.definitions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import sg40k.wh40k.Amount;
import sg40k.wh40k.Profile;

/** Makes a profile of nine statistics as people write them: dice, bracketed bonuses, blanks and slips. */
public final class Statistics {
    public static final List<String> LABELS = List.of("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld");

    private static final int TOUGHNESS = LABELS.indexOf("T");

    /** Anything higher is a slip. */
    private static final List<Integer> HIGHEST = List.of(60, 10, 10, 10, 10, 30, 10, 30, 10);

    private Statistics() {}

    /**
     * Dice count as their average, a bracketed bonus becomes a note, and a dash for Toughness means an armour value.
     * Any other dash is 0, unless the codex knows better.
     *
     * @param cells M to Ld, as written
     * @param fallback the codex's profile, which supplies whatever is blank, not a number or impossible
     * @param mended is told each such value
     * @return empty if a value is unusable and there is no fallback
     */
    public static Optional<Profile> profile(
            String name, List<String> cells, Optional<Profile> fallback, Consumer<String> mended) {
        int[] values = new int[LABELS.size()];
        List<String> notes = new ArrayList<>();
        boolean armoured = false;
        for (int at = 0; at < values.length; at++) {
            String cell = cells.get(at).strip();
            OptionalInt value = value(at, cell);
            boolean dash = cell.equals("-");
            if (value.isPresent()) {
                values[at] = value.getAsInt();
                note(at, cell).ifPresent(notes::add);
            } else if (dash
                    && (at == TOUGHNESS
                            || fallback.isEmpty()
                            || values(fallback.get()).get(at) == 0)) {
                armoured |= at == TOUGHNESS;
            } else if (fallback.isPresent()) {
                values[at] = values(fallback.get()).get(at);
                armoured |= at == TOUGHNESS && fallback.get().armoured();
                mended.accept(name + " has " + fault(at, cell) + ", so the codex's "
                        + fallback.get().line().split(" ", -1)[at] + " is used");
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(new Profile(
                name, values[0], values[1], values[2], values[3], values[4], values[5], values[6], values[7], values[8],
                armoured, notes));
    }

    /** What is wrong with each unusable cell, such as "no WS" or "an impossible Ld of 19". */
    public static List<String> faults(List<String> cells) {
        List<String> faults = new ArrayList<>();
        for (int at = 0; at < LABELS.size(); at++) {
            String cell = cells.get(at).strip();
            if (value(at, cell).isEmpty() && !cell.equals("-")) {
                faults.add(fault(at, cell));
            }
        }
        return faults;
    }

    private static String fault(int at, String cell) {
        return cell.isEmpty() || cell.equals("-")
                ? "no " + LABELS.get(at)
                : "an impossible " + LABELS.get(at) + " of \"" + Cursor.shortened(cell) + "\"";
    }

    private static OptionalInt value(int at, String cell) {
        Optional<Amount> amount = Amount.parse(beforeBracket(cell));
        return amount.isPresent() && amount.get().average() <= HIGHEST.get(at)
                ? OptionalInt.of(amount.get().average())
                : OptionalInt.empty();
    }

    private static Optional<String> note(int at, String cell) {
        boolean plain = cell.indexOf('(') < 0 && cell.indexOf('D') < 0 && cell.indexOf('d') < 0;
        return plain ? Optional.empty() : Optional.of(LABELS.get(at) + " " + cell);
    }

    private static String beforeBracket(String cell) {
        int bracket = cell.indexOf('(');
        return (bracket < 0 ? cell : cell.substring(0, bracket))
                .replace("\"", "")
                .replace("*", "");
    }

    private static List<Integer> values(Profile profile) {
        return List.of(
                profile.move(),
                profile.weaponSkill(),
                profile.ballisticSkill(),
                profile.strength(),
                profile.toughness(),
                profile.wounds(),
                profile.initiative(),
                profile.attacks(),
                profile.leadership());
    }
}
