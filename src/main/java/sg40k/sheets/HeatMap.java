package sg40k.sheets;

import java.util.ArrayList;
import java.util.List;
import sg40k.odds.Matchup;
import sg40k.odds.Numbers;
import sg40k.odds.Prospect;
import sg40k.stargrunt.Unit;

/** One army's fire at one range, against as many targets as fit across a page. */
public record HeatMap(List<Unit> targets, List<Row> rows) {
    /** The mean casualties at which each deeper shade begins. */
    public static final List<Double> CASUALTY_SHADES = List.of(0.1, 0.25, 0.5, 1.0, 2.0);

    /** The percentage chances to knock out at which each deeper shade begins. */
    public static final List<Double> KNOCK_OUT_SHADES = List.of(5.0, 10.0, 20.0, 35.0, 50.0);

    private static final int MOST_COLUMNS = 15;

    public record Row(Unit firer, List<Square> squares) {}

    /**
     * One shot.
     *
     * @param shade its classes in the style sheet
     * @param words the whole of it in a sentence
     */
    public record Square(String harm, String suppressed, String shade, String words) {}

    public static List<HeatMap> of(Matchup.Side side, double inches) {
        List<Matchup.Cell> cells = side.at(inches);
        List<Unit> targets = side.targets().units();
        List<HeatMap> maps = new ArrayList<>();
        if (cells.isEmpty()) {
            return maps;
        }
        int parts = (targets.size() + MOST_COLUMNS - 1) / MOST_COLUMNS;
        for (int part = 0; part < parts; part++) {
            int from = part * targets.size() / parts;
            int to = (part + 1) * targets.size() / parts;
            List<Row> rows = new ArrayList<>();
            for (int start = 0; start < cells.size(); start += targets.size()) {
                List<Square> squares = cells.subList(start + from, start + to).stream()
                        .map(HeatMap::square)
                        .toList();
                rows.add(new Row(cells.get(start).firer(), squares));
            }
            maps.add(new HeatMap(targets.subList(from, to), rows));
        }
        return maps;
    }

    /** The best that can be done to a unit that nothing really hurts. */
    public static String bestTry(Matchup.Unhurt unhurt) {
        return unhurt.bestTry().map(cell -> "Best try: " + square(cell).words()).orElse("Nothing can harm it at all.");
    }

    private static Square square(Matchup.Cell cell) {
        String shot =
                cell.firer().label() + " at " + cell.target().label() + ", " + Numbers.inches(cell.inches()) + "\"";
        if (!(cell.best() instanceof Prospect.Chance chance)) {
            return new Square("–", "", "none", shot + ": " + ((Prospect.None) cell.best()).reason() + ".");
        }
        double harm = chance.harm().doubleValue();
        String outcome = cell.atVehicle()
                ? Numbers.percent(chance.harm()) + " to knock out"
                : Numbers.mean(chance.harm()) + " casualties on average";
        return new Square(
                cell.atVehicle() ? Numbers.wholePercent(chance.harm()) : Numbers.mean(chance.harm()),
                Numbers.wholePercent(chance.suppressed()),
                cell.atVehicle()
                        ? "steel" + depth(100 * harm, KNOCK_OUT_SHADES)
                        : "fire" + depth(harm, CASUALTY_SHADES),
                shot + ", with " + chance.weapon() + ": " + outcome + ", " + Numbers.percent(chance.suppressed())
                        + " to suppress.");
    }

    private static long depth(double harm, List<Double> shades) {
        return shades.stream().filter(least -> harm >= least).count();
    }
}
