package sg40k.sheets.print;

import com.openhtmltopdf.css.parser.FSRGBColor;
import com.openhtmltopdf.css.sheet.FontFaceRule;
import com.openhtmltopdf.css.style.CssContext;
import com.openhtmltopdf.extend.OutputDevice;
import com.openhtmltopdf.extend.SVGDrawer;
import com.openhtmltopdf.layout.SharedContext;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.render.Box;
import com.openhtmltopdf.render.RenderingContext;
import java.awt.BasicStroke;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.io.File;
import java.util.List;
import org.w3c.dom.Element;

/**
 * Draws a page's dice, each an SVG of one polygon, straight into the PDF. A force has hundreds, and a general SVG
 * library would take longer over them than over all the rest.
 */
final class Drawings implements SVGDrawer {
    @Override
    public SVGImage buildSVGImage(
            Element svg, Box box, CssContext context, double width, double height, double dotsPerPixel) {
        Element polygon = (Element) svg.getElementsByTagName("polygon").item(0);
        return new Outline(polygon, width, dotsPerPixel);
    }

    @Override
    public void importFontFaceRules(List<FontFaceRule> rules, SharedContext shared) {
        // An outline has no text.
    }

    @Override
    public void addFontFile(File file, String family, Integer weight, FontStyle style) {
        // An outline has no text.
    }

    @Override
    public void close() {
        // Nothing is held open.
    }

    /** A polygon in a square of so many of the engine's dots. */
    private record Outline(Element polygon, double side, double dotsPerPixel) implements SVGImage {
        @Override
        public int getIntrinsicWidth() {
            return (int) side;
        }

        @Override
        public int getIntrinsicHeight() {
            return (int) side;
        }

        @Override
        public void drawSVG(OutputDevice page, RenderingContext context, double left, double top) {
            double scale = side / DieShape.BOX;
            Path2D outline = new Path2D.Double();
            for (String corner : polygon.getAttribute("points").split(" ", -1)) {
                int comma = corner.indexOf(',');
                double x = left + scale * Double.parseDouble(corner.substring(0, comma));
                double y = top + scale * Double.parseDouble(corner.substring(comma + 1));
                if (outline.getCurrentPoint() == null) {
                    outline.moveTo(x, y);
                } else {
                    outline.lineTo(x, y);
                }
            }
            outline.closePath();
            page.setColor(colour("fill"));
            page.fill(outline);
            Stroke before = page.getStroke();
            float width = (float) (scale * Double.parseDouble(polygon.getAttribute("stroke-width")));
            page.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            page.setColor(colour("stroke"));
            page.draw(outline);
            page.setStroke(before);
        }

        private FSRGBColor colour(String attribute) {
            return new FSRGBColor(Integer.decode(polygon.getAttribute(attribute)));
        }
    }
}
