package sg40k.stargrunt.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Changed copies of immutable collections. */
public final class Copies {
    private Copies() {}

    public static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return longer;
    }

    public static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    public static <T> List<T> replaced(List<T> list, int index, T item) {
        List<T> changed = new ArrayList<>(list);
        changed.set(index, item);
        return changed;
    }

    public static <T> List<T> without(List<T> list, int index) {
        List<T> shorter = new ArrayList<>(list);
        shorter.remove(index);
        return shorter;
    }

    public static <E extends Enum<E>> Set<E> toggled(Set<E> set, E item, boolean on) {
        Set<E> changed = new HashSet<>(set);
        if (on) {
            changed.add(item);
        } else {
            changed.remove(item);
        }
        return changed;
    }

    /** An immutable copy that keeps the enum's own order, so that what is shown never varies. */
    public static <E extends Enum<E>> Set<E> ordered(Set<E> set) {
        return set.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(set));
    }
}
