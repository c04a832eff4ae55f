package sg40k.scenario.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.dice.Die.D6;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.force;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Support;

class ScoreTest {
    private static final Force PRICED = force(
                    "Priced",
                    unit("Rifles", D6, 2).points(100).with(figures(3, D6)),
                    unit("Tanks", D6, 2)
                            .points(400)
                            .with(vehicle("Tank", 3, 2, 1).times(2)),
                    unit("Mortars", D6, 2).offTable(Support.LIGHT).with(figures(2, D6)))
            .build();

    @ParameterizedTest
    @CsvSource({
        "0, 1000, 0",
        "199, 1000, 0",
        "199.99, 1000, 0",
        "200, 1000, 1",
        "599, 1000, 2",
        "600, 1000, 3",
        "1000, 1000, 5",
        "0.6, 3, 1",
        "0.42, 0.7, 3"
    })
    void onlyFullFifthsCount(BigDecimal lost, BigDecimal total, int steps) {
        assertThat(Losses.of(lost, total).steps()).isEqualTo(steps);
    }

    @Test
    void addsSuccessAndLossesAndTakesOffSupport() {
        assertThat(new Score(Success.MAJOR, lost(450), lost(199), Optional.empty()).victoryPoints())
                .isEqualTo(7);
        assertThat(new Score(Success.MINOR, lost(450), lost(200), Optional.of(Support.LIGHT)).victoryPoints())
                .isEqualTo(3);
        assertThat(new Score(Success.NONE, lost(0), lost(1000), Optional.of(Support.MEDIUM)).victoryPoints())
                .isEqualTo(-8);
    }

    @Test
    void aFigureIsAnEqualShareOfItsUnitAndOffTableUnitsDoNotCount() {
        Losses losses = Losses.of(PRICED, Map.of("u1", new UnitLoss(2, 0, false), "u3", new UnitLoss(2, 0, false)));
        assertThat(losses.words()).isEqualTo("66 2/3 of 500 (13.3%)");
    }

    @Test
    void anImmobilisedVehicleCountsHalf() {
        assertThat(Losses.of(PRICED, Map.of("u2", new UnitLoss(0, 1, false))).words())
                .isEqualTo("100 of 500 (20%)");
        assertThat(Losses.of(PRICED, Map.of("u2", new UnitLoss(1, 1, false))).steps())
                .isEqualTo(3);
    }

    @Test
    void aRoutedUnitCountsWholeAndOnlyOnce() {
        assertThat(Losses.of(PRICED, Map.of("u1", new UnitLoss(1, 0, true))).lost())
                .isEqualTo(BigFraction.of(100));
    }

    @Test
    void oneUnitWithoutPointsMakesItACountOfFiguresAndVehicles() {
        Force force = force(
                        "Part priced",
                        unit("Rifles", D6, 2).points(900).with(figures(4, D6)),
                        unit("Tank", D6, 2).with(vehicle("Tank", 3, 2, 1)))
                .build();
        Losses losses = Losses.of(force, Map.of("u1", new UnitLoss(1, 0, false), "u2", new UnitLoss(0, 1, false)));
        assertThat(losses.words()).isEqualTo("1.5 of 5 (30%)");
        assertThat(losses.working().get(0)).startsWith("Tank has no points");
    }

    @Test
    void refusesImpossibleLosses() {
        assertThatThrownBy(() -> lost(1001)).hasMessage("Losses of 1,001 are more than the total of 1,000.");
        assertThatThrownBy(() -> Losses.of(BigDecimal.ZERO, BigDecimal.ZERO)).hasMessageContaining("count its figures");
        assertThatThrownBy(() -> Losses.of(PRICED, Map.of("u1", new UnitLoss(4, 0, false))))
                .hasMessage("Rifles has 3 figures, so it cannot lose 4.");
        assertThatThrownBy(() -> Losses.of(PRICED, Map.of("u1", new UnitLoss(0, 1, false))))
                .hasMessageContaining("no vehicle");
    }

    @Test
    void theWorkingValuesEachUnitsLosses() {
        assertThat(Losses.of(PRICED, Map.of("u1", new UnitLoss(1, 0, false), "u2", new UnitLoss(1, 1, false)))
                        .working())
                .containsExactly(
                        "Rifles: 1 of 3 figures lost, worth 33 1/3 of its 100",
                        "Tanks: 1 of 2 vehicles lost and 1 immobilised (half value), worth 300 of its 400",
                        "Mortars is off the table, and does not count");
        assertThat(Losses.of(PRICED, Map.of("u2", new UnitLoss(0, 2, false)))
                        .working()
                        .get(0))
                .isEqualTo("Tanks: 2 of 2 vehicles immobilised (half value), worth 200 of its 400");
        assertThat(Losses.of(PRICED, Map.of("u1", new UnitLoss(0, 0, true)))
                        .working()
                        .get(0))
                .isEqualTo("Rifles: routed, worth 100 of its 100");
    }

    @Test
    void theSumIsShownTermByTerm() {
        assertThat(new Score(Success.MINOR, lost(450), lost(200), Optional.of(Support.LIGHT)).lines())
                .map(line -> line.points() + " " + line.reason())
                .containsExactly(
                        "3 Minor success",
                        "2 Enemy losses: 450 of 1,000 (45%), which is 2 full steps of 20%",
                        "-1 Own losses: 200 of 1,000 (20%), which is 1 full step of 20%",
                        "-1 Light Support used");
    }

    @Test
    void aListWithNoPointsIsCounted() {
        Force bare = force("Bare", unit("Rifles", D6, 2).points(0).with(figures(5, D6)))
                .build();
        Losses losses = Losses.of(bare, Map.of("u1", new UnitLoss(1, 0, false)));
        assertThat(losses.steps()).isEqualTo(1);
        assertThat(losses.working().get(0)).startsWith("The list has no points");
    }

    @Test
    void nothingIsBelowZero() {
        assertThatThrownBy(() -> lost(-1)).hasMessageContaining("below 0");
        assertThatThrownBy(() -> new UnitLoss(-1, 0, false)).hasMessageContaining("below 0");
        assertThatThrownBy(() -> new UnitLoss(0, -1, false)).hasMessageContaining("below 0");
        assertThatThrownBy(() -> Losses.of(PRICED, Map.of("u2", new UnitLoss(2, 1, false))))
                .hasMessage("Tanks has 2 vehicles, so it cannot lose 3.");
    }

    private static Losses lost(int points) {
        return Losses.of(BigDecimal.valueOf(points), BigDecimal.valueOf(1000));
    }
}
