package sg40k.sheets;

import java.util.List;
import java.util.Optional;
import sg40k.explain.LineReading;
import sg40k.sheets.print.Paper;

/**
 * What to put on a force's sheets.
 *
 * @param explain whether to show each value's working
 * @param readings how each line of a typed list was read, shown with the working
 * @param unit the id of the one unit to print alone
 * @param commandOnly whether to print only the chain of command, which the opponent may see
 */
public record SheetOptions(
        boolean explain, List<LineReading> readings, Paper paper, Optional<String> unit, boolean commandOnly) {
    /** The whole force on A4, without the working. */
    public static final SheetOptions STANDARD = new SheetOptions(false, List.of(), Paper.A4, Optional.empty(), false);

    public SheetOptions {
        readings = List.copyOf(readings);
    }

    public SheetOptions explained(List<LineReading> lines) {
        return new SheetOptions(true, lines, paper, unit, commandOnly);
    }

    public SheetOptions on(Paper size) {
        return new SheetOptions(explain, readings, size, unit, commandOnly);
    }

    public SheetOptions onlyUnit(String id) {
        return new SheetOptions(explain, readings, paper, Optional.of(id), false);
    }

    public SheetOptions onlyCommand() {
        return new SheetOptions(explain, readings, paper, Optional.empty(), true);
    }

    public boolean wholeForce() {
        return unit.isEmpty() && !commandOnly;
    }
}
