package sg40k.stargrunt;

import java.util.ArrayList;
import java.util.List;
import sg40k.dice.Die;
import sg40k.stargrunt.fire.Range;
import sg40k.stargrunt.fire.SmallArms;

/** The rules of fire, worked out beforehand for every case that a record card prints. */
public final class CardSums {
    /** From {@code fewest} to {@code most} figures firing one kind of small arm roll this die. */
    public record Volley(int fewest, int most, Die die) {}

    /** The range die up to so many inches, at a target in the open. */
    public record Band(int inches, Die die) {}

    private CardSums() {}

    /** The firepower die for each number of figures, up to all who carry the weapon. None unless it has a number. */
    public static List<Volley> volleys(Mode smallArm, int carriers) {
        int halves = SmallArms.halves(smallArm);
        List<Volley> volleys = new ArrayList<>();
        int fewest = 1;
        for (int firing = 1; halves > 0 && firing <= carriers; firing++) {
            Die die = SmallArms.die(halves * firing);
            if (firing == carriers || SmallArms.die(halves * (firing + 1)) != die) {
                volleys.add(new Volley(fewest, firing, die));
                fewest = firing + 1;
            }
        }
        return volleys;
    }

    /** Every range band, nearest first, when one is so many inches. */
    public static List<Band> bands(int inches) {
        List<Band> bands = new ArrayList<>();
        for (int band = 1; band <= Range.BANDS; band++) {
            bands.add(new Band(band * inches, Range.die(band, 0).orElseThrow()));
        }
        return bands;
    }
}
