package sg40k.sheets.print;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The style sheets, which are resources. Their rules apply inside an element of class "sheet". */
public final class Style {
    private Style() {}

    /** A style sheet by its path under sg40k/sheets, such as "cards.css". */
    public static String sheet(String name) {
        try (InputStream bytes =
                Objects.requireNonNull(Style.class.getResourceAsStream("/sg40k/sheets/" + name), name)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The rule that sets the size of the paper. */
    public static String size(Paper paper) {
        return "@page { size: " + paper.css() + "; }\n";
    }
}
