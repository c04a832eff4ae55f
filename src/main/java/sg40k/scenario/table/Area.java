package sg40k.scenario.table;

/** A rectangle of the table, in inches. */
public record Area(double x, double y, double width, double depth) {
    public Point centre() {
        return new Point(x + width / 2, y + depth / 2);
    }
}
