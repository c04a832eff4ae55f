package sg40k.app;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An army that can be picked from a menu, where the group is its heading. */
public record Offer(String key, String group, String name, Optional<String> summary, String list) {
    /** The saved armies, and then the examples. */
    public static List<Offer> all(SavedArmies armies) {
        Stream<Offer> saved = armies.all().stream()
                .map(army -> new Offer(
                        "saved-" + army.id(), "Saved armies", army.name(), Optional.of(army.summary()), army.text()));
        return Stream.concat(saved, examples().stream()).toList();
    }

    public static List<Offer> examples() {
        return Examples.all().stream()
                .map(army -> new Offer(army.key(), "Examples", army.name(), Optional.of(army.summary()), army.text()))
                .toList();
    }

    public static Optional<Offer> find(List<Offer> offers, String key) {
        return offers.stream().filter(offer -> offer.key.equals(key)).findFirst();
    }

    public String words() {
        return name + summary.map(words -> ": " + words).orElse("");
    }
}
