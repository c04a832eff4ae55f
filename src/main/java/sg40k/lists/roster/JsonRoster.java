package sg40k.lists.roster;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Map;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;

/** Streams New Recruit's JSON into the plain tree. */
public final class JsonRoster {
    /** The element that each list holds. */
    private static final Map<String, String> LISTS = Map.of(
            "forces", "force",
            "selections", "selection",
            "profiles", "profile",
            "characteristics", "characteristic",
            "rules", "rule",
            "categories", "category",
            "costs", "cost");

    private final String file;
    private final JsonParser json;
    private final TreeBuilder tree;
    private boolean hasForces;
    private String otherCause = "this JSON file is not a New Recruit roster: it has no \"roster\" with \"forces\"";

    private JsonRoster(String file, JsonParser json) {
        this.file = file;
        this.json = json;
        this.tree = new TreeBuilder(file);
    }

    public static Roster parse(String file, Reader in) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        try (JsonParser json = factory.createParser(in)) {
            return new JsonRoster(file, json).parse();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private Roster parse() {
        try {
            if (next() == JsonToken.START_OBJECT) {
                fields(true);
            } else {
                skip();
            }
            if (json.nextToken() != null) {
                throw Refusal.at(here(), "there is more after the end of the roster; give one roster in a file");
            }
        } catch (IOException fault) {
            boolean ended = fault instanceof JsonEOFException
                    || String.valueOf(fault.getMessage()).contains("end-of-input");
            throw Refusal.at(
                    here(),
                    ended
                            ? RosterReader.CUT_SHORT
                            : "the roster's JSON is damaged here; export it again from the list builder");
        }
        if (!hasForces) {
            throw Refusal.of(file, otherCause);
        }
        return tree.roster();
    }

    /** Reads an object's fields, in whatever order they come. */
    private void fields(boolean outermost) throws IOException {
        while (next() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            JsonToken value = next();
            String element = LISTS.get(key);
            if (element != null && value == JsonToken.START_ARRAY) {
                hasForces |= element.equals("force");
                elements(element);
            } else if (outermost && key.equals("roster") && value == JsonToken.START_OBJECT) {
                fields(false);
            } else if (TreeBuilder.ATTRIBUTES.contains(key) && value.isScalarValue() && value != JsonToken.VALUE_NULL) {
                tree.attribute(key, json.getText());
            } else {
                if (outermost) {
                    recognise(key);
                }
                skip();
            }
        }
    }

    private void elements(String element) throws IOException {
        for (JsonToken token = next(); token != JsonToken.END_ARRAY; token = next()) {
            if (token == JsonToken.START_OBJECT) {
                tree.open(element, line());
                fields(false);
                tree.close(line());
            } else {
                skip();
            }
        }
    }

    private void recognise(String key) throws IOException {
        if (key.equals("catalogue") || key.equals("gameSystem")) {
            otherCause = RosterReader.CATALOGUE;
        } else if (key.equals("format") && json.getText().startsWith("sg40k-")) {
            otherCause = "this is a file that sg40k wrote, not an army list; give the list that it was made from";
        }
    }

    private void skip() throws IOException {
        int open = json.currentToken().isStructStart() ? 1 : 0;
        while (open > 0) {
            JsonToken token = next();
            open += token.isStructStart() ? 1 : 0;
            open -= token.isStructEnd() ? 1 : 0;
        }
    }

    private JsonToken next() throws IOException {
        JsonToken token = json.nextToken();
        if (token == null) {
            throw Refusal.at(here(), RosterReader.CUT_SHORT);
        } else if (json.getParsingContext().getNestingDepth() > Limits.NESTING) {
            throw Refusal.at(here(), Limits.NESTED_TOO_DEEP);
        }
        return token;
    }

    private Place here() {
        return Place.at(file, line());
    }

    private int line() {
        return Math.max(1, json.currentLocation().getLineNr());
    }
}
