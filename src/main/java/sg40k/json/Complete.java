package sg40k.json;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sg40k.explain.Refusal;

/** Finds the first key that a game's document lacks, so that a refusal can name it. */
final class Complete {
    private Complete() {}

    static void require(Record document) {
        visit(document, "");
    }

    private static void visit(@Nullable Object value, String path) {
        if (value == null) {
            throw new Refusal(path + " is missing");
        }
        if (value instanceof List<?> items) {
            for (int place = 0; place < items.size(); place++) {
                visit(items.get(place), path + "[" + place + "]");
            }
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, entry) -> visit(entry, path + "." + key));
        } else if (value instanceof Record record && !(value instanceof ForceDocument)) {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                Object part = read(component, record);
                if (part != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    visit(part, path.isEmpty() ? component.getName() : path + "." + component.getName());
                }
            }
        }
    }

    private static @Nullable Object read(RecordComponent component, Record record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException("Cannot read " + component, hidden);
        }
    }
}
