package sg40k.sheets.text;

import java.util.List;

/** A page of text being written. Whatever goes in is made harmless and wrapped to {@link Columns#PAGE}. */
public final class Lines {
    private final StringBuilder page = new StringBuilder();

    public Lines add(String text) {
        return add(0, text);
    }

    public Lines add(Lines finished) {
        page.append(finished.page);
        return this;
    }

    /** An indented paragraph. */
    public Lines add(int indent, String text) {
        return hanging(Columns.spaces(indent), text);
    }

    /** An indented paragraph whose further lines go two columns deeper, as in a list. */
    public Lines item(int indent, String text) {
        return paragraph(Columns.spaces(indent), indent + 2, text);
    }

    /** A paragraph after a short lead of our own, such as a bullet, with its further lines under its first. */
    public Lines hanging(String lead, String text) {
        return paragraph(lead, Columns.width(lead), text);
    }

    /** A title between double rules, with a few words at the right margin. */
    public Lines title(String left, String right) {
        return rule('=').spread(left, right).rule('=');
    }

    /** An underlined heading after an empty line. */
    public Lines heading(String text) {
        return heading(text, "");
    }

    public Lines heading(String left, String right) {
        return blank().spread(left, right).rule('-');
    }

    public Lines rule(char stroke) {
        return line(String.valueOf(stroke).repeat(Columns.PAGE));
    }

    /** An empty line, but never the first of the page or a second in a row. */
    public Lines blank() {
        int length = page.length();
        return length < 2 || page.charAt(length - 2) == '\n' ? this : line("");
    }

    public Lines table(int indent, TextTable table) {
        for (String row : table.lines(Columns.PAGE - indent)) {
            line(Columns.spaces(indent) + row);
        }
        return this;
    }

    /** The page, each line ended by a line feed. */
    @Override
    public String toString() {
        return page.toString();
    }

    private Lines spread(String left, String right) {
        String margin = Columns.harmless(right);
        if (Columns.width(margin) > Columns.PAGE / 2) {
            return add(left).add(right);
        }
        int room = Columns.PAGE - Columns.width(margin);
        List<String> lines = Columns.wrap(left, room - 2);
        line(lines.get(0) + Columns.spaces(room - Columns.width(lines.get(0))) + margin);
        lines.subList(1, lines.size()).forEach(this::line);
        return this;
    }

    private Lines paragraph(String lead, int indent, String text) {
        String start = lead;
        for (String line : Columns.wrap(text, Columns.PAGE - indent)) {
            line(start + line);
            start = Columns.spaces(indent);
        }
        return this;
    }

    private Lines line(String line) {
        page.append(line.stripTrailing()).append('\n');
        return this;
    }
}
