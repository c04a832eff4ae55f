package sg40k.sheets.print;

import com.openhtmltopdf.css.parser.FSRGBColor;
import com.openhtmltopdf.css.sheet.FontFaceRule;
import com.openhtmltopdf.css.style.CssContext;
import com.openhtmltopdf.extend.OutputDevice;
import com.openhtmltopdf.extend.SVGDrawer;
import com.openhtmltopdf.layout.SharedContext;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PdfBoxOutputDevice;
import com.openhtmltopdf.render.Box;
import com.openhtmltopdf.render.FSFont;
import com.openhtmltopdf.render.RenderingContext;
import java.awt.BasicStroke;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.io.File;
import java.util.List;
import org.w3c.dom.Element;

/**
 * Draws a page's dice, each an SVG of one polygon and a number, straight into the PDF. A force has hundreds, and a general SVG
 * library would take longer over them than over all the rest.
 */
final class Drawings implements SVGDrawer {
    @Override
    public SVGImage buildSVGImage(
            Element svg, Box box, CssContext context, double width, double height, double dotsPerPixel) {
        if (svg.getAttribute("class").equals("map")) {
            return new LineArt(svg, width);
        }
        return new Drawing(child(svg, "polygon"), child(svg, "text"), box, width);
    }

    @Override
    public void importFontFaceRules(List<FontFaceRule> rules, SharedContext shared) {
        // A die is set in the page's own fonts.
    }

    @Override
    public void addFontFile(File file, String family, Integer weight, FontStyle style) {
        // A die is set in the page's own fonts.
    }

    @Override
    public void close() {
        // Nothing is held open.
    }

    private static Element child(Element svg, String name) {
        return (Element) svg.getElementsByTagName(name).item(0);
    }

    /** A die in a square of so many of the engine's dots. Its number is set in the font of its box. */
    private record Drawing(Element polygon, Element text, Box box, double side) implements SVGImage {
        @Override
        public int getIntrinsicWidth() {
            return (int) side;
        }

        @Override
        public int getIntrinsicHeight() {
            return (int) side;
        }

        @Override
        public void drawSVG(OutputDevice device, RenderingContext context, double left, double top) {
            PdfBoxOutputDevice page = (PdfBoxOutputDevice) device;
            Path2D outline = outline(left, top);
            page.setColor(colour("fill"));
            page.fill(outline);

            String number = text.getLastChild().getTextContent();
            FSFont font = box.getStyle().getFSFont(context);
            float x = (float) (left + scaled(text.getAttribute("x"))) - width(context, font, number) / 2;
            float y = (float) (top + scaled(text.getAttribute("y")));
            page.setFont(font);
            // The "D" has the colour of the face, and is clipped to it.
            page.pushClip(outline);
            page.drawString("D", x - width(context, font, "D"), y, null);
            page.popClip();
            page.setColor(colour("stroke"));
            page.drawString(number, x, y, null);

            Stroke before = page.getStroke();
            float line = (float) scaled(polygon.getAttribute("stroke-width"));
            page.setStroke(new BasicStroke(line, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            page.draw(outline);
            page.setStroke(before);
        }

        private Path2D outline(double left, double top) {
            Path2D outline = new Path2D.Double();
            for (String corner : polygon.getAttribute("points").split(" ", -1)) {
                int comma = corner.indexOf(',');
                double x = left + scaled(corner.substring(0, comma));
                double y = top + scaled(corner.substring(comma + 1));
                if (outline.getCurrentPoint() == null) {
                    outline.moveTo(x, y);
                } else {
                    outline.lineTo(x, y);
                }
            }
            outline.closePath();
            return outline;
        }

        private double scaled(String length) {
            return Double.parseDouble(length) * side / DieShape.BOX;
        }

        private FSRGBColor colour(String attribute) {
            return new FSRGBColor(Integer.decode(polygon.getAttribute(attribute)));
        }

        private static float width(RenderingContext context, FSFont font, String letters) {
            return context.getTextRenderer().getWidth(context.getFontContext(), font, letters);
        }
    }
}
