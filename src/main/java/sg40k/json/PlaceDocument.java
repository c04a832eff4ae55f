package sg40k.json;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Place;

/** Lines of a file. It goes with the working, so that one army gives one document whatever file it came from. */
public record PlaceDocument(String file, int line, int lastLine) {
    static @Nullable PlaceDocument of(Optional<Place> place, boolean explained) {
        return place.filter(any -> explained)
                .map(where -> new PlaceDocument(where.file(), where.line(), where.lastLine()))
                .orElse(null);
    }

    Place toPlace() {
        return new Place(file, line, lastLine);
    }
}
