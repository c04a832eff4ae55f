package sg40k.sheets.scenario;

import java.util.ArrayList;
import java.util.List;
import sg40k.scenario.deck.Feature;
import sg40k.scenario.table.Area;
import sg40k.scenario.table.Point;
import sg40k.scenario.table.Terrain;

/** Map symbols. Each differs in shape and not only in colour, so that it reads in black and white. */
record TerrainArt(Svg svg) {
    private static final String GREEN = "#3f6b3a";
    private static final String BROWN = "#7d6238";
    private static final String STONE = "#555b66";

    /** One piece of terrain that fills this area of the drawing. */
    void piece(Terrain terrain, Area area, int variant) {
        List<Point> spots = spots(area, terrain, variant);
        switch (terrain) {
            case OPEN -> {}
            case HILL -> hill(area, variant);
            case FIELDS -> fields(area);
            case SCRUB -> spots.forEach(this::bush);
            case ROUGH -> {
                svg.shape(Svg.blob(area, variant), "#ebe7df", Svg.NONE, 0);
                spots.forEach(this::rock);
            }
            case SWAMP -> {
                svg.shape(Svg.blob(area, variant), "#dfecea", Svg.NONE, 0);
                spots.forEach(this::reeds);
            }
            case LIGHT_WOODS -> {
                svg.shape(Svg.blob(area, variant), "#e2eed6", GREEN, 1);
                spots.forEach(at -> svg.shape(Svg.circle(at.x(), at.y(), 8), "#b9d4a3", GREEN, 1.3));
            }
            case DENSE_WOODS -> {
                svg.shape(Svg.blob(area, variant), "#c3d9b3", GREEN, 1.8);
                spots.forEach(this::fir);
            }
            case RUINS -> spots.forEach(this::ruin);
            case BUILDINGS -> spots.forEach(this::house);
        }
    }

    /**
     * A card's terrain at one marker.
     *
     * @param forward 1 if the enemy is down the drawing, -1 if up
     */
    void feature(Feature feature, Point marker, int forward) {
        double x = marker.x();
        double y = marker.y() + 29 * forward;
        switch (feature) {
            case TRENCHES -> {
                String trench = Svg.lines(
                        x - 36, y - 4, x - 22, y - 4, x - 22, y + 4, x - 7, y + 4, x - 7, y - 4, x + 7, y - 4, x + 7,
                        y + 4, x + 22, y + 4, x + 22, y - 4, x + 36, y - 4);
                svg.line(trench, Svg.PAPER, 8);
                svg.line(trench, Svg.INK, 3.5);
            }
            case BARRICADE -> {
                String crosses = cross(x - 16, y) + cross(x, y) + cross(x + 16, y);
                svg.line(crosses, Svg.PAPER, 7);
                svg.line(crosses, Svg.INK, 3);
            }
            case THICKETS -> svg.shape(Svg.blob(around(marker, 76, 54), forward), "#8fb57c", Svg.INK, 1.5);
            case COMPOUNDS -> svg.shape(Svg.box(x - 23, marker.y() - 21, 46, 42), "#c9c3b8", Svg.INK, 2.5);
            case WRECKAGE -> {
                double m = marker.y();
                svg.shape(
                        Svg.lines(
                                        x - 38, m + 4, x - 20, m - 9, x - 22, m - 22, x + 8, m - 18, x + 34, m - 24,
                                        x + 25, m - 2, x + 37, m + 15, x + 4, m + 23, x - 17, m + 16)
                                + "Z",
                        "#a9adb5",
                        Svg.INK,
                        1.8);
            }
            case RIVER, ROAD -> {}
        }
    }

    static Area around(Point centre, double width, double depth) {
        return new Area(centre.x() - width / 2, centre.y() - depth / 2, width, depth);
    }

    /** Staggered rows of spots within the area's oval. */
    private static List<Point> spots(Area area, Terrain terrain, int variant) {
        double gap = switch (terrain) {
            case DENSE_WOODS -> 19;
            case BUILDINGS, RUINS -> 36;
            default -> 27;
        };
        List<Point> spots = new ArrayList<>();
        for (int row = -5; row <= 5; row++) {
            for (int column = -7; column <= 7; column++) {
                double dx = gap * (column + (row % 2 == 0 ? 0.5 : 0)) + 3 * Math.sin(3.1 * column + 5 * row + variant);
                double dy = gap * 0.85 * row + 3 * Math.cos(4.7 * column + 2 * row + variant);
                if (Math.hypot(dx / (area.width() / 2 - 6), dy / (area.depth() / 2 - 4)) < 1) {
                    spots.add(new Point(area.centre().x() + dx, area.centre().y() + dy));
                }
            }
        }
        return spots;
    }

    private void hill(Area area, int variant) {
        List<String> tints = List.of("#f1e7cf", "#e7d8b3", "#dcc797");
        for (int level = 0; level < (area.depth() > 60 ? 3 : 2); level++) {
            double share = 1 - 0.28 * level;
            svg.shape(
                    Svg.blob(around(area.centre(), area.width() * share, area.depth() * share), variant),
                    tints.get(level),
                    BROWN,
                    1.2);
        }
    }

    private void fields(Area area) {
        double x = area.x() + 6;
        double half = area.width() / 2 - 6;
        double y = area.y() + 5;
        double depth = area.depth() - 10;
        StringBuilder furrows = new StringBuilder();
        for (double across = 8; across < half - 3; across += 8) {
            furrows.append(Svg.lines(x + across, y, x + across, y + depth));
        }
        for (double down = 8; down < depth - 3; down += 8) {
            furrows.append(Svg.lines(x + half, y + down, x + 2 * half, y + down));
        }
        String hedges = Svg.box(x, y, half, depth) + Svg.box(x + half, y, half, depth);
        svg.shape(hedges, "#f4efcd", Svg.NONE, 0);
        svg.line(furrows.toString(), "#b5a566", 1);
        svg.line(hedges, GREEN, 2.5);
    }

    private void bush(Point at) {
        double x = at.x();
        double y = at.y() + 4;
        svg.line(
                Svg.lines(x - 7, y - 7, x - 2, y) + Svg.lines(x, y - 10, x, y) + Svg.lines(x + 7, y - 7, x + 2, y),
                GREEN,
                1.6);
    }

    private void reeds(Point at) {
        double x = at.x();
        double y = at.y() + 2;
        svg.line(
                Svg.lines(x - 10, y, x + 10, y)
                        + Svg.lines(x - 6, y + 4, x + 6, y + 4)
                        + Svg.lines(x - 3, y, x - 4, y - 7)
                        + Svg.lines(x + 3, y, x + 4, y - 7),
                "#35707a",
                1.3);
    }

    private void rock(Point at) {
        double x = at.x();
        double y = at.y();
        svg.shape(
                Svg.lines(x - 9, y + 5, x - 6, y - 4, x + 1, y - 7, x + 8, y - 1, x + 7, y + 6) + "Z",
                "#bdb9b0",
                STONE,
                1.3);
    }

    private void fir(Point at) {
        svg.shape(
                Svg.lines(at.x() - 7, at.y() + 6, at.x(), at.y() - 9, at.x() + 7, at.y() + 6) + "Z",
                GREEN,
                Svg.NONE,
                0);
    }

    private void ruin(Point at) {
        double x = at.x();
        double y = at.y();
        svg.shape(Svg.box(x - 12, y - 9, 24, 18), "#ebe7df", Svg.NONE, 0);
        svg.line(
                Svg.lines(x - 12, y + 5, x - 12, y - 9, x + 4, y - 9)
                        + Svg.lines(x + 12, y - 2, x + 12, y + 9, x + 1, y + 9),
                STONE,
                3);
    }

    private void house(Point at) {
        svg.shape(Svg.box(at.x() - 13, at.y() - 9, 26, 18), "#d9b9a5", STONE, 1.6);
        svg.line(Svg.lines(at.x() - 13, at.y(), at.x() + 13, at.y()), STONE, 1);
    }

    private static String cross(double x, double y) {
        return Svg.lines(x - 6, y - 6, x + 6, y + 6) + Svg.lines(x - 6, y + 6, x + 6, y - 6);
    }
}
