package sg40k.web.odds;

import java.util.List;
import java.util.stream.Stream;
import sg40k.app.Examples;
import sg40k.app.SavedArmies;

/** An army that the odds can be asked of. */
public record Pick(String key, String name, String text) {
    /** The saved armies, and then the examples. */
    static List<Pick> all(SavedArmies armies) {
        return Stream.concat(
                        armies.all().stream().map(army -> new Pick(Long.toString(army.id()), army.name(), army.text())),
                        Examples.all().stream()
                                .map(example -> new Pick(example.key(), example.name() + " (example)", example.text())))
                .toList();
    }
}
