package sg40k.game;

import java.util.Optional;
import java.util.stream.Stream;

/** A stack that shares its tail, so that adding to a long log copies nothing. */
final class Pile<T> {
    private final T top;
    private final Optional<Pile<T>> rest;

    Pile(T top, Optional<Pile<T>> rest) {
        this.top = top;
        this.rest = rest;
    }

    T top() {
        return top;
    }

    Optional<Pile<T>> rest() {
        return rest;
    }

    /** From the top down. */
    static <T> Stream<T> stream(Optional<Pile<T>> pile) {
        return Stream.iterate(pile, Optional::isPresent, each -> each.flatMap(Pile::rest))
                .flatMap(Optional::stream)
                .map(Pile::top);
    }
}
