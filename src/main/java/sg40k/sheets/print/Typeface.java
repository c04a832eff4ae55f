package sg40k.sheets.print;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import sg40k.explain.Resources;

/** The embedded fonts, under the family names that the style sheets use. They cover Latin, Greek and Cyrillic. */
public enum Typeface {
    TEXT("Sheet", 400, "DejaVuSansCondensed"),
    BOLD("Sheet", 700, "DejaVuSansCondensed-Bold"),
    DISPLAY("SheetDisplay", 700, "DejaVuSerifCondensed-Bold");

    /** What a browser needs of a font. The layout tables are left out, since a subset renumbers the glyphs. */
    private static final List<String> TABLES = List.of(
            "head", "hhea", "maxp", "loca", "glyf", "hmtx", "cmap", "name", "OS/2", "post", "cvt ", "fpgm", "prep");

    private final String family;
    private final int weight;
    private final String file;

    Typeface(String family, int weight, String file) {
        this.family = family;
        this.weight = weight;
        this.file = file;
    }

    /** The whole TrueType file. */
    public byte[] bytes() {
        return Resources.bytes("net/sf/jasperreports/fonts/dejavu/" + file + ".ttf");
    }

    /** The CSS rule that loads it from this address. */
    public String rule(String url) {
        return "@font-face{font-family:" + family + ";font-weight:" + weight + ";src:url(" + url + ")}\n";
    }

    String family() {
        return family;
    }

    int weight() {
        return weight;
    }

    TrueTypeFont parse() {
        try {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(bytes()));
            // Without ligatures, a name is copied and searched as it was typed.
            font.setEnableGsub(false);
            return font;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The CSS rule with the font inside it, cut down to these characters. */
    String embedded(BitSet letters) {
        try (TrueTypeFont font = parse()) {
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            TTFSubsetter subset = new TTFSubsetter(font, TABLES);
            letters.stream()
                    .filter(letter -> Character.isBmpCodePoint(letter) && glyphs.getGlyphId(letter) != 0)
                    .forEach(subset::add);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            subset.writeToStream(bytes);
            return rule("data:font/ttf;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray()));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
