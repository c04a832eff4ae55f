package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sg40k.app.Scenarios.View;
import sg40k.scenario.Both;
import sg40k.scenario.Dealer;
import sg40k.scenario.Given;
import sg40k.scenario.Opposed;
import sg40k.scenario.Player;
import sg40k.scenario.Scale;
import sg40k.scenario.Scenario;
import sg40k.scenario.Setup;
import sg40k.scenario.Size;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.table.Column;
import sg40k.sheets.print.Paper;
import sg40k.sheets.scenario.Handout;

/** Changes what a player may not know, and compares every format of their view. */
class SecrecyTest {
    private static final Deck DECK = Deck.builtIn();
    private static final Opposed DRAW = new Opposed(3, 8);

    @ParameterizedTest
    @CsvSource({"2, 9", "5, 6"})
    void theDefendersViewChangesOnlyInItsAllowance(int own, int other) {
        for (Card card : DECK.cards()) {
            assertThat(renderings(variants(card, new Opposed(own, other), any -> true), View.ONE))
                    .as(card.name())
                    .hasSize(1);
        }
    }

    @Test
    void anAttackerWhoDidNotRollDoubleLearnsOnlyTheForceFactor() {
        for (Card card : DECK.cards()) {
            for (int factor : DECK.opponentsOf(card).stream()
                    .map(Card::forceFactor)
                    .distinct()
                    .toList()) {
                assertThat(renderings(
                                variants(card, new Opposed(8, 4), other -> other.forceFactor() == factor), View.ONE))
                        .as(card.name())
                        .hasSize(1);
            }
        }
    }

    @Test
    void anAttackerWhoRolledDoubleLearnsTheMissionButNotItsObjective() {
        List<Scenario> deals = variants(
                DECK.card("Assault"), new Opposed(9, 4), other -> other.name().equals("Defend"));
        assertThat(deals.stream()
                        .map(deal -> deal.viewOf(Player.TWO).objective())
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(renderings(deals, View.ONE))
                .singleElement()
                .asString()
                .contains("Their mission is Defend.")
                .doesNotContain("Transmitter");
    }

    @Test
    void theSharedViewIsTheSameForAllCards() {
        List<Scenario> deals = DECK.cards().stream()
                .flatMap(card ->
                        variants(card, new Opposed(9, 4), any -> true).stream().limit(1))
                .toList();
        assertThat(renderings(deals, View.SHARED)).hasSize(1);
    }

    /** Shows that the comparison can fail: each format of a view that does hold the secrets changes with them. */
    @Test
    void theRefereesViewDoesChange() {
        List<Scenario> deals = variants(DECK.card("Assault"), new Opposed(5, 6), any -> true);
        for (int format = 0; format < 5; format++) {
            int at = format;
            assertThat(deals.stream()
                            .map(deal -> formats(deal, View.REFEREE).get(at))
                            .distinct())
                    .hasSizeGreaterThanOrEqualTo(4);
        }
    }

    @Test
    void aPlayersViewNamesNoOtherCard() {
        for (Card card : DECK.cards()) {
            String seen = String.join(
                    "\n", formats(variants(card, new Opposed(5, 6), any -> true).get(0), View.ONE));
            DECK.cards().stream()
                    .filter(other -> !other.equals(card))
                    .forEach(other -> assertThat(seen).doesNotContainPattern("\\b" + other.name() + "\\b"));
        }
    }

    /** Player 1's card against each opponent, under several seeds that leave player 1 the same objective. */
    private static List<Scenario> variants(Card own, Opposed intelligence, Predicate<Card> possible) {
        Setup setup = new Setup(Size.MEDIUM, Scale.WH40K, 6, new Both<>(0, -1));
        return DECK.opponentsOf(own).stream()
                .filter(possible)
                .map(other -> new Given(
                        Optional.of(DRAW),
                        new Both<>(Optional.of(own), Optional.of(other)),
                        Optional.of(intelligence),
                        Optional.empty()))
                .flatMap(given -> LongStream.range(0, 100)
                        .mapToObj(seed -> Dealer.deal(DECK, setup, seed, given))
                        .filter(deal -> deal.hands().one().column() == Column.LEFT)
                        .collect(Collectors.toMap(
                                deal -> deal.hands().two().column(), deal -> deal, (first, later) -> first))
                        .values()
                        .stream())
                .toList();
    }

    private static Set<String> renderings(List<Scenario> deals, View view) {
        assertThat(deals).hasSizeGreaterThan(1);
        return deals.stream()
                .map(deal -> withoutAllowance(String.join("\n", formats(deal, view)), deal, view))
                .collect(Collectors.toSet());
    }

    /** The PDF is set from the page, and from nothing else. */
    private static List<String> formats(Scenario deal, View view) {
        Handout handout = Scenarios.handout(deal, view);
        return List.of(
                handout.text(), handout.summary(), Scenarios.json(deal, view), handout.page(Paper.A4), handout.map());
    }

    private static String withoutAllowance(String seen, Scenario deal, View view) {
        int allowance = deal.viewOf(Player.ONE).allowance();
        return view == View.SHARED
                ? seen
                : seen.replace(Scale.WH40K.words(allowance), "N")
                        .replace("--allowance " + allowance, "N")
                        .replace("\"allowance\":" + allowance, "N");
    }
}
