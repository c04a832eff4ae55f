package sg40k.sheets.print;

import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.outputdevice.helper.ExternalResourceControlPriority;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import sg40k.explain.Notice;

/** A page set as a PDF, with its fonts embedded. A page can reach no file and no address. */
public final class Pdf {
    private static final String MISSING = "\uFFFD";
    private static final int MISSING_SHOWN = 12;

    private final byte[] bytes;
    private final List<Notice> notices;

    private Pdf(byte[] bytes, List<Notice> notices) {
        this.bytes = bytes;
        this.notices = notices;
    }

    /** Sets a page that {@link Html#render} made. It must be well-formed XML, laid out without flex or grid. */
    public static Pdf of(String html) {
        // The fonts take as long to read as the page, so the two go side by side.
        Map<Typeface, CompletableFuture<TrueTypeFont>> fonts = new EnumMap<>(Typeface.class);
        for (Typeface face : Typeface.values()) {
            fonts.put(face, CompletableFuture.supplyAsync(face::parse));
        }
        XRLog.setLoggingEnabled(false);
        FontMappers.set(new NoSystemFonts());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            PdfRendererBuilder builder = builder(document).withW3cDocument(parse(html), null);
            List<Notice> notices = new ArrayList<>();
            for (Map.Entry<Typeface, CompletableFuture<TrueTypeFont>> entry : fonts.entrySet()) {
                Typeface face = entry.getKey();
                TrueTypeFont font = entry.getValue().join();
                if (face == Typeface.TEXT) {
                    notices.addAll(missing(html, font.getUnicodeCmapLookup()));
                }
                PDFontSupplier loaded = new PDFontSupplier(PDType0Font.load(document, font, true));
                builder.useFont(loaded, face.family(), face.weight(), FontStyle.NORMAL, true);
            }
            builder.toStream(bytes).run();
            return new Pdf(bytes.toByteArray(), List.copyOf(notices));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** A warning if the page has characters that the fonts lack. */
    public List<Notice> notices() {
        return notices;
    }

    private static PdfRendererBuilder builder(PDDocument document) {
        return new PdfRendererBuilder()
                .usePDDocument(document)
                .withProducer("sg40k")
                .useSVGDrawer(new Drawings())
                .useReplacementText(MISSING)
                .useExternalResourceAccessControl(
                        (address, type) -> false, ExternalResourceControlPriority.RUN_BEFORE_RESOLVING_URI);
    }

    private static Document parse(String html) throws IOException {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(html.strip())));
        } catch (ParserConfigurationException | SAXException malformed) {
            throw new IllegalStateException("A template is not well-formed XML", malformed);
        }
    }

    private static List<Notice> missing(String html, CmapLookup glyphs) {
        List<String> lacking = html.codePoints()
                .filter(letter -> letter > '~' && glyphs.getGlyphId(letter) == 0)
                .distinct()
                .limit(MISSING_SHOWN + 1L)
                .mapToObj(Character::toString)
                .toList();
        if (lacking.isEmpty()) {
            return List.of();
        }
        String shown = String.join(" ", lacking.subList(0, Math.min(lacking.size(), MISSING_SHOWN)));
        return List.of(Notice.warning("The PDF's font lacks " + shown
                + (lacking.size() > MISSING_SHOWN ? " and more" : "") + ", so it prints " + MISSING
                + " for each. To keep them, write an HTML file and print that from a browser."));
    }
}
