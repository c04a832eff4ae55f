package sg40k.sheets;

import java.util.List;
import sg40k.sheets.card.Note;

/** What the shorthand on the cards means. */
public final class Key {
    public static final List<Note> LINES = List.of(
            new Note("Firepower 2+1", "Each figure adds 2, and 1 more for its frag or krak grenades."),
            new Note(
                    "Firing",
                    "The firepower die for that many figures. For mixed small arms, add up their firepower and"
                            + " take the smallest die with at least that many faces."),
            new Note("Close combat D12+2", "Roll a D12, and shift each opponent's die down two."),
            new Note("Range", "The range die up to each distance. Cover shifts it up; past D12 there is no shot."));

    private Key() {}
}
