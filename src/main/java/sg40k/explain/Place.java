package sg40k.explain;

/** Lines of a file, counted from 1, both ends included. A spreadsheet's rows count as lines. */
public record Place(String file, int line, int lastLine) {
    public static Place at(String file, int line) {
        return new Place(file, line, line);
    }

    public Place through(int last) {
        return new Place(file, line, Math.max(lastLine, last));
    }

    public String words() {
        return file + ", line " + line;
    }
}
