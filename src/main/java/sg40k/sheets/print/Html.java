package sg40k.sheets.print;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.BitSet;
import java.util.Map;
import sg40k.sheets.text.Columns;

/** Fills the precompiled templates, which escape whatever is put into them. */
public final class Html {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Html() {}

    /** A template, such as "sheets/cards.jte", with its parameters by name. Control codes become a visible mark. */
    public static String render(String template, Map<String, Object> parameters) {
        StringOutput output = new StringOutput();
        ENGINE.render(template, parameters, output);
        String html = output.toString().stripLeading();
        StringBuilder safe = new StringBuilder(html.length());
        html.codePoints().forEach(letter -> safe.appendCodePoint(harmless(letter)));
        return safe.toString();
    }

    /** The page as one file that needs nothing else: it carries the letters that it uses of each font. */
    public static String withFonts(String page) {
        BitSet letters = new BitSet();
        letters.set(' ', '~' + 1);
        page.codePoints().forEach(letters::set);
        StringBuilder fonts = new StringBuilder("<style>\n");
        for (Typeface face : Typeface.values()) {
            fonts.append(face.embedded(letters));
        }
        return new StringBuilder(page)
                .insert(page.indexOf("</head>"), fonts.append("</style>\n"))
                .toString();
    }

    private static int harmless(int letter) {
        if (letter == '\n' || !Columns.isControl(letter)) {
            return letter;
        }
        return Character.isWhitespace(letter) ? ' ' : '\uFFFD';
    }
}
