package sg40k.scenario.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sg40k.dice.SeededDice;

class TableTest {
    @Test
    void rowsAndColumnsAreAsThePlayerSeesThem() {
        assertThat(Marker.seenFrom(Edge.SOUTH, Row.NEAR, Column.LEFT)).isEqualTo(Marker.G);
        assertThat(Marker.seenFrom(Edge.SOUTH, Row.FAR, Column.RIGHT)).isEqualTo(Marker.C);
        assertThat(Marker.seenFrom(Edge.NORTH, Row.NEAR, Column.LEFT)).isEqualTo(Marker.C);
        assertThat(Marker.row(Edge.NORTH, Row.FAR)).containsExactly(Marker.G, Marker.H, Marker.I);
    }

    @Test
    void sectorsGoClockwiseAndTakeAPlayersChoice() {
        Table table = Landscape.suggest(96, 72, 8, new SeededDice(1));
        assertThat(table.sector(4)).isEqualTo(new Area(72, 0, 24, 36));
        assertThat(table.sector(5)).isEqualTo(new Area(72, 36, 24, 36));
        assertThat(table.sector(8)).isEqualTo(new Area(0, 36, 24, 36));
        assertThat(table.withSector(8, Terrain.SWAMP).sectors().get(7)).isEqualTo(Terrain.SWAMP);
        assertThatThrownBy(() -> table.withSector(9, Terrain.HILL)).hasMessageContaining("no sector 9");
    }

    @Test
    void everyRoadAndWaterEndsAtAnEdgeOrAJunction() {
        for (long seed = 0; seed < 200; seed++) {
            Table table = Landscape.suggest(72, 48, 6, new SeededDice(seed));
            Routes routes = Routes.of(table, List.of());
            Stream.concat(routes.roads().stream(), routes.water().stream())
                    .flatMap(route -> Stream.of(route.get(0), route.get(route.size() - 1)))
                    .forEach(end -> assertThat(end.x() == 0
                                    || end.x() == 72
                                    || end.y() == 0
                                    || end.y() == 48
                                    || end.equals(new Point(36, 24)))
                            .isTrue());
        }
    }

    @Test
    void aRoadCrossesWaterByABridge() {
        Table table = Landscape.suggest(72, 48, 6, new SeededDice(1));
        assertThat(Routes.of(table.withRoutes(Table.SideRoad.WEST, Table.Stream.WEST), List.of())
                        .bridges())
                .extracting(Point::x)
                .containsExactly(24.0);
        assertThat(Routes.of(table.withRoutes(Table.SideRoad.EAST, Table.Stream.WEST), List.of())
                        .bridges())
                .isEmpty();
        assertThat(Routes.of(table.withRoutes(Table.SideRoad.BOTH, Table.Stream.WEST), List.of(Edge.NORTH))
                        .bridges())
                .extracting(Point::y)
                .containsExactly(18.0);
    }
}
