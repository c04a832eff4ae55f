package sg40k.sheets.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.scenario.Both;
import sg40k.scenario.Player;
import sg40k.scenario.PlayerView;
import sg40k.scenario.Scenario;
import sg40k.scenario.SharedView;
import sg40k.sheets.print.Html;
import sg40k.sheets.print.Paper;

/** The parts that one reader gets. Each is made from a view, so a player's handout never touches the whole scenario. */
public record Handout(SharedView shared, List<PlayerView> players, Optional<Scenario> referee, Both<String> names) {
    private static final Both<String> NAMELESS = Both.each(Player::words);

    public static Handout of(SharedView shared) {
        return new Handout(shared, List.of(), Optional.empty(), NAMELESS);
    }

    public static Handout of(PlayerView view) {
        return new Handout(view.shared(), List.of(view), Optional.empty(), NAMELESS);
    }

    public static Handout of(Scenario scenario) {
        return new Handout(scenario.shared(), Both.each(scenario::viewOf).list(), Optional.of(scenario), NAMELESS);
    }

    /** For players who have given their names. */
    public Handout named(Both<String> given) {
        return new Handout(shared, players, referee, given);
    }

    /** Who the pages mean by "Player 1" and "Player 2", if they have names. */
    public List<String> cast() {
        return Stream.of(Player.values())
                .filter(player -> !names.of(player).equals(player.words()))
                .map(player -> player.words() + " is " + names.of(player))
                .toList();
    }

    public String map() {
        return TableMap.svg(shared, players, names);
    }

    /** The shared page, a page to fold for each player, and the referee's. */
    public String page(Paper paper) {
        return Html.render("scenario/pages.jte", Map.of("handout", this, "paper", paper));
    }

    public String text() {
        return ScenarioText.of(this);
    }

    /** The deal in one line. */
    public String summary() {
        return referee.map(scenario -> "Seed " + scenario.seed() + ": ").orElse("")
                + (players.isEmpty()
                        ? shared.attacker().words() + " is the Attacker"
                        : players.stream()
                                .map(PlayerFacts::new)
                                .map(facts -> facts.title() + ", "
                                        + facts.view().card().name() + ", " + facts.allowance())
                                .collect(Collectors.joining("; ")));
    }
}
