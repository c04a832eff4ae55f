package sg40k.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import sg40k.explain.Refusal;

/** Reads back what {@link Json} wrote. A document that is read uses nullable components, not optionals. */
public final class JsonReader {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .build();

    private JsonReader() {}

    /** A refusal calls the text {@code what}, such as "the saved game". */
    public static <T extends Record> T read(String json, Class<T> type, String what) {
        try {
            T document = MAPPER.readValue(json, type);
            if (document == null) {
                throw new Refusal(what + " is empty");
            }
            return document;
        } catch (JsonProcessingException damaged) {
            JsonLocation where = damaged.getLocation();
            throw new Refusal(what + " is damaged" + (where == null ? "" : " at line " + where.getLineNr()));
        }
    }
}
