package sg40k.stargrunt.fire;

import java.util.Optional;
import sg40k.dice.Die;

/** Range bands and the range die. All distances are inches. */
public final class Range {
    /** A heavy weapon's band against infantry, and for each size of a vehicle. */
    public static final int HEAVY_BAND = 12;

    /** The bands from D4 to D12. */
    public static final int BANDS = 5;

    private Range() {}

    /** The band of small arms and SAWs. */
    public static int band(Die quality) {
        return quality.sides();
    }

    public static int sniperBand(Die quality) {
        return 2 * band(quality);
    }

    /** A heavy weapon's band against a vehicle of this size. */
    public static int heavyBand(int targetSize) {
        return HEAVY_BAND * targetSize;
    }

    /** A range on a band's edge belongs to the nearer band. */
    public static int bands(double inches, int band) {
        return (int) Math.max(1, Math.min(Short.MAX_VALUE, Math.ceil(inches / band)));
    }

    /** D4 for the first band, shifted up for each further one and by {@code shift}. Past D12 there is no shot. */
    public static Optional<Die> die(int bands, int shift) {
        int steps = bands - 1 + shift;
        return Die.D4.overflow(steps) > 0 ? Optional.empty() : Optional.of(Die.D4.shift(steps));
    }

    /** The longest shot with this band at a target whose range die is shifted so far. */
    public static int longest(int band, int shift) {
        return band * Math.max(0, BANDS - shift);
    }
}
