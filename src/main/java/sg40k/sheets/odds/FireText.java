package sg40k.sheets.odds;

import java.util.List;
import sg40k.explain.Words;
import sg40k.odds.FireOdds;
import sg40k.odds.FireReport;
import sg40k.odds.Numbers;
import sg40k.odds.Prospect;
import sg40k.sheets.text.Lines;
import sg40k.sheets.text.TextTable;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.fire.Shot;
import sg40k.stargrunt.state.Status;

/** The odds of one fire action, for people. */
public final class FireText {
    private FireText() {}

    /** From bare dice, with a sentence on what a hit does. */
    public static String of(Shot shot, String effect, FireOdds odds) {
        Lines page = new Lines().add(dice(shot)).add(effect);
        return odds(page, odds).toString();
    }

    public static String of(FireReport report) {
        Lines page = new Lines().add(heading(report)).blank();
        if (report.chosen() instanceof Prospect.Chance chance) {
            page.add(chance.weapon() + ": " + dice(chance.attack().shot()));
            chance.attack().working().forEach(step -> page.item(2, step));
            if (report.target().has(Trait.NO_SUPPRESSION)) {
                page.item(2, report.target().label() + " is never suppressed.");
            }
        }
        report.chosen().impossible().ifPresent(reason -> page.add("No shot: " + reason + "."));
        report.odds().ifPresent(odds -> odds(page, odds));
        if (report.ways().size() > 1) {
            page.blank().table(0, ways(report));
        }
        return page.toString();
    }

    private static String heading(FireReport report) {
        String stance = report.target().isVehicle()
                ? ", " + report.situation().face().words() + " armour"
                : report.target().is(Status.IN_POSITION) ? " and in position" : "";
        return report.firer().label() + " at " + report.target().label() + ": "
                + Numbers.inches(report.situation().inches()) + "\", "
                + report.situation().cover().words() + stance;
    }

    private static String dice(Shot shot) {
        List<String> dice = shot.dice().stream()
                .map(roll -> roll.purpose() + " D" + roll.sides())
                .toList();
        return Words.all(dice) + " against " + shot.against() + ".";
    }

    private static Lines odds(Lines page, FireOdds odds) {
        if (odds instanceof FireOdds.OnFigures figures) {
            onFigures(page, figures);
        } else if (odds instanceof FireOdds.OnVehicle vehicle) {
            onVehicle(page, vehicle);
        }
        return page;
    }

    private static void onFigures(Lines page, FireOdds.OnFigures odds) {
        Chart roll = new Chart()
                .row("Miss", odds.miss())
                .row("Suppression only", odds.suppressOnly())
                .row("Effective fire", odds.effective());
        String counted = switch (odds.tally().counted()) {
            case CASUALTIES -> "Casualties";
            case IMMOBILISED -> "Figures immobilised";
            case RESULTS -> "Casualties, if each wound or kill falls on a different figure";
        };
        page.blank()
                .table(2, roll.table())
                .blank()
                .add("On average " + Numbers.mean(odds.meanHits()) + " hits, giving " + Numbers.mean(odds.meanWounds())
                        + " wounds and " + Numbers.mean(odds.meanKills()) + " kills.")
                .blank()
                .add(counted + ": " + Numbers.mean(odds.tally().mean()) + " on average")
                .table(2, Chart.ofCounts(odds.tally().chances()));
    }

    private static void onVehicle(Lines page, FireOdds.OnVehicle odds) {
        Chart roll = new Chart()
                .row("Miss", odds.miss())
                .row("Minor hit", odds.minorHit())
                .row("Major hit", odds.majorHit());
        Chart damage = new Chart();
        odds.pierced()
                .ifPresentOrElse(
                        pierced -> damage.row("Disabled", odds.disabled())
                                .row("Occupants at risk", pierced)
                                .row("Suppressed", odds.suppressed()),
                        () -> damage.row("Destroyed", odds.destroyed())
                                .row("Disabled", odds.disabled())
                                .row("Immobilised", odds.immobilised())
                                .row("Systems out", odds.systemsOut()));
        page.blank()
                .table(2, roll.table())
                .blank()
                .add("Knocked out: " + Numbers.percent(odds.knockedOut()))
                .table(2, damage.table());
    }

    private static TextTable ways(FireReport report) {
        boolean atVehicle = report.target().isVehicle();
        TextTable table = new TextTable(
                        "Ways to fire (--weapon)", "Suppresses", atVehicle ? "Knocks out" : "Casualties", "")
                .right(1, 2);
        for (Prospect way : report.ways()) {
            if (way instanceof Prospect.Chance chance) {
                String harm = atVehicle ? Numbers.percent(chance.harm()) : Numbers.mean(chance.harm());
                table.row(
                        way.weapon(),
                        Numbers.percent(chance.suppressed()),
                        harm,
                        way.equals(report.chosen()) ? "shown above" : "");
            } else {
                table.row(way.weapon(), "", "", way.impossible().orElseThrow());
            }
        }
        return table;
    }
}
