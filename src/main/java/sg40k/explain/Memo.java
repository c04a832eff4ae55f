package sg40k.explain;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers a pure function's answers. It is safe between threads, and starts afresh when full, as a server needs. */
public final class Memo<K, V> {
    private static final int MOST = 20_000;

    private final Map<K, V> answers = new ConcurrentHashMap<>();
    private final Function<K, V> function;

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    public V of(K key) {
        V answer = answers.get(key);
        if (answer == null) {
            answer = function.apply(key);
            if (answers.size() >= MOST) {
                answers.clear();
            }
            answers.put(key, answer);
        }
        return answer;
    }
}
