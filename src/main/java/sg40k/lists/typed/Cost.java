package sg40k.lists.typed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import sg40k.explain.Words;

/** The points that stand on an entry's lines. */
final class Cost {
    private Optional<BigDecimal> heading = Optional.empty();
    private Optional<BigDecimal> total = Optional.empty();
    private BigDecimal items = BigDecimal.ZERO;
    private boolean perFigure;
    private boolean surelyAdded;

    void ofHeading(BigDecimal points) {
        if (heading.isPresent()) {
            closing(points);
        } else {
            heading = Optional.of(points);
        }
    }

    /** The price of one figure, or of one copy if there are several. */
    void price(BigDecimal points) {
        heading = Optional.of(points);
        perFigure = true;
    }

    /** "Guardians (11 pts) x 8". */
    void headingWasPrice() {
        perFigure = heading.isPresent();
    }

    void ofItem(BigDecimal points, boolean afterPlus) {
        items = items.add(points);
        surelyAdded |= afterPlus;
    }

    void ofAll(BigDecimal points) {
        total = Optional.of(points);
    }

    /** The last figure on a heading line covers everything, unless it is less than what came before. */
    void closing(BigDecimal points) {
        if (points.compareTo(heading.orElse(BigDecimal.ZERO).add(items)) >= 0) {
            ofAll(points);
        } else {
            ofItem(points, false);
        }
    }

    boolean isStated() {
        return heading.isPresent() || total.isPresent() || items.signum() > 0;
    }

    /**
     * Whether a sum under the entry could be its own.
     *
     * @param expected whether, having no points yet, it is likely to be given some
     */
    boolean couldComeTo(BigDecimal points, boolean expected) {
        if (heading.isPresent() && !perFigure && items.signum() == 0) {
            return points.compareTo(heading.get()) == 0;
        }
        return isStated() || expected;
    }

    boolean isClosed() {
        return total.isPresent();
    }

    /** Whether the items' points might be inside the heading's or on top of them. */
    boolean isDoubtful() {
        return total.isEmpty()
                && !perFigure
                && !surelyAdded
                && items.signum() > 0
                && heading.filter(points -> points.compareTo(items) >= 0).isPresent();
    }

    /** What the parts come to, if it is more than one plain figure. */
    Optional<BigDecimal> sumOfParts(int figures) {
        return heading.map(points -> perFigure ? points.multiply(BigDecimal.valueOf(figures)) : points)
                .map(items::add);
    }

    /** What one copy costs. A total is for all the copies together. */
    Optional<BigDecimal> points(int figures, int copies, boolean itemsOnTop) {
        if (total.isEmpty() && perFigure) {
            return sumOfParts(copies > 1 ? 1 : figures);
        }
        return total.or(() -> isDoubtful() && !itemsOnTop ? heading : sumOfParts(figures))
                .or(() -> Optional.of(items).filter(points -> points.signum() > 0))
                .map(points -> copies <= 1
                        ? points
                        : new BigDecimal(
                                Words.plain(points.divide(BigDecimal.valueOf(copies), 2, RoundingMode.HALF_UP))));
    }
}
