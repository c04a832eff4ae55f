package sg40k.app;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An army that can be picked from a menu, where the group is its heading. */
public record ArmyOffer(String key, String group, String name, Optional<String> summary, String list) {
    /** The saved armies, and then the examples. */
    public static List<ArmyOffer> all(SavedArmies armies) {
        Stream<ArmyOffer> saved = armies.all().stream()
                .map(army -> new ArmyOffer(
                        "saved-" + army.id(), "Saved armies", army.name(), Optional.of(army.summary()), army.text()));
        return Stream.concat(saved, examples().stream()).toList();
    }

    public static List<ArmyOffer> examples() {
        return Examples.all().stream()
                .map(army ->
                        new ArmyOffer(army.key(), "Examples", army.name(), Optional.of(army.summary()), army.text()))
                .toList();
    }

    public static Optional<ArmyOffer> find(List<ArmyOffer> offers, String key) {
        return offers.stream().filter(offer -> offer.key.equals(key)).findFirst();
    }

    public String words() {
        return name + summary.map(words -> ": " + words).orElse("");
    }
}
