package sg40k.wh40k;

import java.util.List;

/**
 * A creature's nine statistics, already mended: dice count as their average.
 *
 * @param armoured whether it has an armour value in place of Toughness
 * @param notes what the numbers leave out, such as a bracketed bonus
 */
public record Profile(
        String name,
        int move,
        int weaponSkill,
        int ballisticSkill,
        int strength,
        int toughness,
        int wounds,
        int initiative,
        int attacks,
        int leadership,
        boolean armoured,
        List<String> notes) {
    public Profile {
        notes = List.copyOf(notes);
    }

    /** Such as "M4 WS4 BS4 S4 T4 W1 I4 A1 Ld8". */
    public String line() {
        return "M" + move + " WS" + weaponSkill + " BS" + ballisticSkill + " S" + strength + " T"
                + (armoured ? "-" : toughness) + " W" + wounds + " I" + initiative + " A" + attacks + " Ld"
                + leadership;
    }

    /** Namesakes are rare, and a large army is hashed many times over. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
