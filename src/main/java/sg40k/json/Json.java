package sg40k.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Die;
import sg40k.explain.Words;

/**
 * Writes a document's records as JSON, keys in the order of the components. It walks them itself because Jackson's
 * object mapper takes as long to start as a whole conversion takes to run.
 *
 * <p>An empty optional is {@code null}. {@code @JsonProperty} renames a key, and {@code @JsonInclude(NON_NULL)} leaves
 * it out when it is null.
 */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private record Key(String name, Method accessor, boolean omitsNull) {}

    private static final ClassValue<List<Key>> KEYS = new ClassValue<>() {
        @Override
        protected List<Key> computeValue(Class<?> type) {
            List<Key> keys = new ArrayList<>();
            for (RecordComponent component : type.getRecordComponents()) {
                Method accessor = component.getAccessor();
                JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
                String name = renamed == null ? component.getName() : renamed.value();
                keys.add(new Key(name, accessor, accessor.isAnnotationPresent(JsonInclude.class)));
            }
            return keys;
        }
    };

    private Json() {}

    /** Indented, with a line end after it. */
    public static String pretty(Record document) {
        return text(document, true) + "\n";
    }

    /** On one line, with no line end. */
    public static String line(Record document) {
        return text(document, false);
    }

    /** How a document names a constant: "D8" for a die, otherwise such as "small-arm". */
    static String key(Enum<?> constant) {
        return constant instanceof Die
                ? constant.name()
                : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String text(Record document, boolean indented) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            if (indented) {
                out.setPrettyPrinter(indenter());
            }
            write(document, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static DefaultPrettyPrinter indenter() {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines);
    }

    private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Number number) {
            out.writeNumber(number instanceof BigDecimal exact ? Words.plain(exact) : number.toString());
        } else if (value instanceof Enum<?> constant) {
            out.writeString(key(constant));
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value instanceof OptionalInt optional) {
            write(optional.isPresent() ? optional.getAsInt() : null, out);
        } else if (value instanceof Collection<?> items) {
            writeArray(items, out);
        } else if (value instanceof Map<?, ?> entries) {
            writeMap(entries, out);
        } else {
            writeRecord((Record) value, out);
        }
    }

    private static void writeArray(Collection<?> items, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (Object item : items) {
            write(item, out);
        }
        out.writeEndArray();
    }

    private static void writeMap(Map<?, ?> entries, JsonGenerator out) throws IOException {
        out.writeStartObject();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            out.writeFieldName(entry.getKey().toString());
            write(entry.getValue(), out);
        }
        out.writeEndObject();
    }

    private static void writeRecord(Record record, JsonGenerator out) throws IOException {
        out.writeStartObject();
        for (Key key : KEYS.get(record.getClass())) {
            Object value = valueOf(key, record);
            if (value != null || !key.omitsNull()) {
                out.writeFieldName(key.name());
                write(value, out);
            }
        }
        out.writeEndObject();
    }

    private static @Nullable Object valueOf(Key key, Record record) {
        try {
            return key.accessor().invoke(record);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException("Cannot read " + key.accessor(), hidden);
        }
    }
}
