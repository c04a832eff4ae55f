package sg40k.explain;

/** Input that cannot be used. The message is written for a player and names the cause. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String words;

    public Refusal(String cause) {
        super(cause);
        words = cause;
    }

    public static Refusal of(String file, String cause) {
        return new Refusal(file + ": " + cause);
    }

    public static Refusal at(Place place, String cause) {
        return of(place.words(), cause);
    }

    public String words() {
        return words;
    }
}
