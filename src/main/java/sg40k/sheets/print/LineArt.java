package sg40k.sheets.print;

import com.openhtmltopdf.css.parser.FSRGBColor;
import com.openhtmltopdf.extend.OutputDevice;
import com.openhtmltopdf.extend.SVGDrawer.SVGImage;
import com.openhtmltopdf.render.RenderingContext;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Scanner;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Draws one of our own maps into the PDF. It knows only what they use: paths of absolute M, L, Q, C and Z, and
 * centred text, which it draws as outlines so that no system font is needed.
 *
 * @param width in the engine's dots
 */
record LineArt(Element svg, double width) implements SVGImage {
    @Override
    public int getIntrinsicWidth() {
        return (int) width;
    }

    @Override
    public int getIntrinsicHeight() {
        return (int) (viewBox(3) * scale());
    }

    @Override
    public void drawSVG(OutputDevice page, RenderingContext context, double left, double top) {
        AffineTransform onPage = new AffineTransform(scale(), 0, 0, scale(), left, top);
        Stroke before = page.getStroke();
        NodeList parts = svg.getElementsByTagName("*");
        try (TrueTypeFont plain = Typeface.TEXT.parse();
                TrueTypeFont bold = Typeface.BOLD.parse()) {
            for (int i = 0; i < parts.getLength(); i++) {
                Element part = (Element) parts.item(i);
                if (part.getTagName().equals("path")) {
                    paint(page, part, onPage.createTransformedShape(path(part.getAttribute("d"))));
                } else if (part.getTagName().equals("text")) {
                    paint(
                            page,
                            part,
                            onPage.createTransformedShape(
                                    letters(part, part.hasAttribute("font-weight") ? bold : plain)));
                }
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        page.setStroke(before);
    }

    private void paint(OutputDevice page, Element part, Shape shape) {
        if (!part.getAttribute("fill").equals("none")) {
            page.setColor(new FSRGBColor(Integer.decode(part.getAttribute("fill"))));
            page.fill(shape);
        }
        if (part.hasAttribute("stroke")) {
            float[] dashes =
                    part.hasAttribute("stroke-dasharray") ? new float[] {dots(part, "stroke-dasharray")} : null;
            page.setStroke(new BasicStroke(
                    dots(part, "stroke-width"), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            page.setColor(new FSRGBColor(Integer.decode(part.getAttribute("stroke"))));
            page.draw(shape);
        }
    }

    private static Shape path(String steps) {
        Path2D path = new Path2D.Double();
        try (Scanner in = new Scanner(steps).useLocale(Locale.ROOT)) {
            while (in.hasNext()) {
                switch (in.next()) {
                    case "M" -> path.moveTo(in.nextDouble(), in.nextDouble());
                    case "L" -> path.lineTo(in.nextDouble(), in.nextDouble());
                    case "Q" -> path.quadTo(in.nextDouble(), in.nextDouble(), in.nextDouble(), in.nextDouble());
                    case "C" ->
                        path.curveTo(
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble());
                    case "Z" -> path.closePath();
                    default -> throw new IllegalArgumentException("A map has a step that cannot be drawn: " + steps);
                }
            }
        }
        return path;
    }

    private static Shape letters(Element text, TrueTypeFont font) throws IOException {
        Path2D line = new Path2D.Double();
        double advance = 0;
        for (int letter : text.getTextContent().codePoints().toArray()) {
            int id = font.getUnicodeCmapLookup().getGlyphId(letter);
            GlyphData glyph = font.getGlyph().getGlyph(id);
            if (glyph != null) {
                line.append(glyph.getPath().getPathIterator(AffineTransform.getTranslateInstance(advance, 0)), false);
            }
            advance += font.getAdvanceWidth(id);
        }
        double size = number(text, "font-size") / font.getUnitsPerEm();
        return line.createTransformedShape(
                new AffineTransform(size, 0, 0, -size, number(text, "x") - size * advance / 2, number(text, "y")));
    }

    private double scale() {
        return width / viewBox(2);
    }

    private double viewBox(int index) {
        return Double.parseDouble(svg.getAttribute("viewBox").split(" ", -1)[index]);
    }

    private float dots(Element part, String attribute) {
        return (float) (scale() * number(part, attribute));
    }

    private static double number(Element part, String attribute) {
        return Double.parseDouble(part.getAttribute(attribute));
    }
}
