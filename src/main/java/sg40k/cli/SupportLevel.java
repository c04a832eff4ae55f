package sg40k.cli;

import java.util.Optional;
import sg40k.stargrunt.Support;

/** The values of {@code --support}. */
enum SupportLevel {
    NONE,
    LIGHT,
    MEDIUM;

    Optional<Support> support() {
        return switch (this) {
            case NONE -> Optional.empty();
            case LIGHT -> Optional.of(Support.LIGHT);
            case MEDIUM -> Optional.of(Support.MEDIUM);
        };
    }
}
