package sg40k.sheets.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sg40k.scenario.Both;
import sg40k.scenario.PlayerView;
import sg40k.scenario.Scenario;
import sg40k.scenario.SharedView;
import sg40k.sheets.print.Html;
import sg40k.sheets.print.Paper;

/** The parts that one reader gets. Each is made from a view, so a player's handout never touches the whole scenario. */
public record Handout(SharedView shared, List<PlayerView> players, Optional<Scenario> referee) {
    public static Handout of(SharedView shared) {
        return new Handout(shared, List.of(), Optional.empty());
    }

    public static Handout of(PlayerView view) {
        return new Handout(view.shared(), List.of(view), Optional.empty());
    }

    public static Handout of(Scenario scenario) {
        return new Handout(scenario.shared(), Both.each(scenario::viewOf).list(), Optional.of(scenario));
    }

    public String map() {
        return TableMap.svg(shared, players);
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
