package sg40k.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.dice.Die.D6;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.force;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.explain.Derived;
import sg40k.explain.Notice;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.fit.Budget;
import sg40k.scenario.table.Column;
import sg40k.scenario.table.Edge;
import sg40k.scenario.table.Marker;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.Support;
import sg40k.testing.Agreed;
import sg40k.testing.Forces.UnitBuilder;

/** What each player is told of a deal in which Player 1 holds Assault, and Player 2 holds Defend. */
class ViewsTest {
    private static final Deck DECK = Deck.builtIn();
    private static final Setup MEDIUM = Agreed.setup(Size.MEDIUM, Scale.WH40K);

    @Test
    void theWinnerOfIntelligenceAttacksFromTheSouthAndPlacesSecond() {
        SharedView shared = deal(MEDIUM, new Opposed(4, 8)).shared();
        assertThat(Both.each(shared::role)).isEqualTo(new Both<>("Defender", "Attacker"));
        assertThat(Both.each(shared::edge).map(Edge::words)).isEqualTo(new Both<>("north", "south"));
        assertThat(Stream.of(1, 2, 3, 6))
                .map(sector -> shared.placer(sector).number())
                .containsExactly(1, 2, 1, 2);
        assertThat(shared.intelligence().words()).isEqualTo("Player 2 won, 8 to 4");
    }

    @Test
    void onlyTheAttackerLearnsTheOthersForceAndOnMoreThanDoubleTheirMission() {
        assertThat(deal(MEDIUM, new Opposed(8, 4)).viewOf(Player.ONE).intelligence())
                .contains(new PlayerView.Intelligence(4, 1000, Optional.empty()));
        Scenario revealed = deal(MEDIUM, new Opposed(9, 4));
        assertThat(revealed.viewOf(Player.ONE).intelligence())
                .contains(new PlayerView.Intelligence(4, 1000, Optional.of("Defend")));
        assertThat(revealed.viewOf(Player.TWO).intelligence()).isEmpty();
        assertThat(Budget.of(revealed.viewOf(Player.TWO))).isEqualTo(new Budget(1000, Optional.of(Support.MEDIUM)));
    }

    @Test
    void aPlayerSeesTheirZoneAndObjectiveOnTheTable() {
        Scenario deal = deal(MEDIUM, new Opposed(9, 4));
        assertThat(Both.each(player -> deal.viewOf(player).zoneDepth())).isEqualTo(new Both<>(6, 16));
        assertThat(deal.viewOf(Player.ONE).objective().orElseThrow()).isIn(Marker.A, Marker.B, Marker.C);
        assertThat(new Hand(DECK.card("Defend"), Column.LEFT).objective(Edge.SOUTH))
                .contains(Marker.G);
        assertThat(new Hand(DECK.card("Roadblock"), Column.LEFT).objective(Edge.SOUTH))
                .as("its column is fixed")
                .contains(Marker.H);
    }

    @Test
    void aHandicapIsCautionedWhereTheFactorIsThreeOrLess() {
        assertThat(handicapped(-1).viewOf(Player.TWO).cautions())
                .singleElement()
                .asString()
                .contains("from 4 to 3");
        assertThat(handicapped(1).viewOf(Player.TWO).cautions()).isEmpty();
        assertThatThrownBy(() -> handicapped(2)).hasMessage("A handicap is +1 or -1.");
        assertThatThrownBy(() -> handicapped(-2)).hasMessage("A handicap is +1 or -1.");
    }

    @Test
    void anAllowanceShowsItsWorking() {
        Scenario deal = deal(MEDIUM, new Opposed(9, 4));
        assertThat(deal.allowances().two().working())
                .isEqualTo("a medium game is 1,500 Warhammer points (our extension), times force factor 4 over 6");
        assertThat(deal.withForce(1000).allowances().map(Derived::working).list())
                .containsExactly(
                        "the Attacker picked 1,000 Warhammer points",
                        "the Attacker picked 1,000 Warhammer points, times force factor 4 over 6, rounded down");
        assertThat(deal(Agreed.setup(Size.MEDIUM, Scale.SQUADS), new Opposed(9, 4))
                        .allowances()
                        .map(Derived::working)
                        .list())
                .containsExactly(
                        "a medium game is 7 squads",
                        "a medium game is 7 squads, times force factor 4 over 6, to the nearest squad and at least 1");
    }

    @ParameterizedTest
    @CsvSource({
        "SQUADS, LARGE, true",
        "DIRTSIDE, LARGE, true",
        "STARGRUNT, LARGE, false",
        "DIRTSIDE, SMALL, false",
        "WH40K, SMALL, true"
    })
    void aSizeThatTheSourceLacksIsLabelledAsOurs(Scale scale, Size size, boolean ours) {
        assertThat(scale.usualForce(size).working().contains("our extension")).isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SMALL  | 6' x 4' | 12       | 12 | 2½ hours                             | 2 players
            MEDIUM | 6' x 4' | 12       | 12 | 3½ hours or more                     | 2 players or more
            LARGE  | 8' x 6' | 12 to 15 | 15 | time varies with the number of units | 4 or 6 players and a referee
            """)
    void eachSizeHasItsTableAndLength(Size size, String table, String turns, int last, String time, String players) {
        String dealt = deal(Agreed.setup(size, Scale.WH40K), new Opposed(9, 4))
                .shared()
                .table()
                .words();
        assertThat(List.of(dealt, size.turns(), size.lastTurn(), size.time(), size.players()))
                .containsExactly(table, turns, last, time, players);
    }

    @Test
    void aListWithVehiclesIsCautionedInASmallGameOnly() {
        UnitBuilder rifles = unit("Rifles", D6, 2).with(figures(5, D6));
        Force mixed = force("Mixed", rifles, unit("Tank", D6, 2).with(vehicle("Tank", 3, 2, 1)))
                .build();
        assertThat(Size.SMALL.cautions(mixed))
                .map(Notice::text)
                .singleElement()
                .asString()
                .endsWith("This list has Tank.");
        assertThat(Size.MEDIUM.cautions(mixed)).isEmpty();
        UnitBuilder guns = unit("Guns", D6, 2).with(vehicle("Guns", 3, 2, 1)).offTable(Support.LIGHT);
        assertThat(Size.SMALL.cautions(force("Supported", rifles, guns).build()))
                .isEmpty();
        assertThat(Size.SMALL.cautions(force("Foot", rifles).build())).isEmpty();
    }

    @Test
    void theTermsOfSupport() {
        assertThat(Stream.of(Support.values()))
                .map(support -> SupportRule.of(support).words())
                .containsExactly(
                        "Mortars or medium artillery, up to 20% of your force, one command level up. It arrives one turn after the call, and using it costs 1 VP.",
                        "Any artillery, orbital fire or aircraft, up to 40% of your force. It arrives two turns after the call, and using it costs 3 VP in all.");
    }

    @Test
    void impossibleChoicesAreRefused() {
        Scenario deal = deal(MEDIUM, new Opposed(1, 10));
        assertThat(deal.withForce(1_000_000).force()).hasValue(1_000_000);
        assertThatThrownBy(() -> deal.withForce(1_000_001)).hasMessageContaining("from 1 to 1,000,000");
        assertThatThrownBy(() -> deal.withForce(0)).hasMessageContaining("from 1 to 1,000,000");
        assertThatThrownBy(() -> new Opposed(0, 5)).hasMessageContaining("from 1 to 10");
        assertThatThrownBy(() -> new Opposed(5, 11)).hasMessageContaining("from 1 to 10");
        assertThatThrownBy(() -> new Opposed(5, 5)).hasMessageContaining("roll again");
        assertThatThrownBy(() -> Player.numbered(3)).hasMessage("A player is 1 or 2, not 3.");
        assertThat(Stream.of(1, 2)).map(Player::numbered).containsExactly(Player.ONE, Player.TWO);
    }

    @Test
    void aFreshSeedHasTwelveDigits() {
        assertThat(Long.toString(Dealer.freshSeed())).matches("[1-9]\\d{11}");
    }

    @Test
    void theRatiosOfADeckRunFromTheBestForPlayerOne() {
        List<Card> cards =
                Stream.of("Assault", "Defend", "Raid").map(DECK::card).toList();
        assertThat(Allowances.ratios(new Deck("Three", "", List.of(), cards)))
                .containsExactly(new Both<>(6, 4), new Both<>(1, 1), new Both<>(4, 6));
    }

    private static Scenario handicapped(int second) {
        return deal(new Setup(Size.MEDIUM, Scale.WH40K, 6, new Both<>(0, second)), new Opposed(9, 4));
    }

    private static Scenario deal(Setup setup, Opposed intelligence) {
        Both<Optional<Card>> cards = new Both<>("Assault", "Defend").map(name -> Optional.of(DECK.card(name)));
        return Dealer.deal(
                DECK, setup, 1, new Given(Optional.empty(), cards, Optional.of(intelligence), Optional.empty()));
    }
}
