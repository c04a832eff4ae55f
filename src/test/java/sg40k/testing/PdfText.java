package sg40k.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/**
 * A PDF read back.
 *
 * @param pages each page's text in the order that it was drawn, without white space, since lines may break anywhere
 * @param faults each letter under 7 points or outside the margins, and each font that is not embedded
 */
public record PdfText(List<String> pages, float width, float height, List<String> faults) {
    private static final float MARGIN = 10.5f * 72 / 25.4f;
    /** The footer stands in the bottom margin, but within what a printer reaches. */
    private static final float FOOT = 7 * 72 / 25.4f;

    private static final float SMALLEST = 7;

    public static PdfText of(byte[] pdf) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            Reader reader = new Reader();
            reader.getText(document);
            PDRectangle paper = document.getPage(0).getMediaBox();
            return new PdfText(reader.pages, paper.getWidth(), paper.getHeight(), reader.faults);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static String squeezed(String text) {
        return text.replaceAll("[\\s\\u00A0]", "");
    }

    /** The pages, counted from 1, that have these words. */
    public List<Integer> pagesWith(String words) {
        String sought = squeezed(words);
        List<Integer> found = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            if (pages.get(page).contains(sought)) {
                found.add(page + 1);
            }
        }
        return found;
    }

    private static final class Reader extends PDFTextStripper {
        private final List<String> pages = new ArrayList<>();
        private final List<String> faults = new ArrayList<>();
        private final StringBuilder text = new StringBuilder();

        @Override
        protected void processTextPosition(TextPosition letter) {
            text.append(letter.getUnicode());
            if (letter.getUnicode().isBlank()) {
                return;
            }
            if (letter.getXScale() < SMALLEST) {
                fault(letter, "is " + letter.getXScale() + " pt");
            }
            if (letter.getX() < MARGIN
                    || letter.getX() + letter.getWidth() > letter.getPageWidth() - MARGIN
                    || letter.getY() - letter.getHeight() < MARGIN
                    || letter.getY() > letter.getPageHeight() - FOOT) {
                fault(letter, "is outside the margins");
            }
        }

        @Override
        protected void endPage(PDPage page) throws IOException {
            for (COSName font : page.getResources().getFontNames()) {
                if (!page.getResources().getFont(font).isEmbedded()) {
                    faults.add(page.getResources().getFont(font).getName() + " is not embedded");
                }
            }
            pages.add(squeezed(text.toString()));
            text.setLength(0);
        }

        private void fault(TextPosition letter, String what) {
            String before = text.substring(Math.max(0, text.length() - 30));
            faults.add("page " + getCurrentPageNo() + ": " + letter.getUnicode() + " in \"" + before + "\" " + what);
        }
    }
}
