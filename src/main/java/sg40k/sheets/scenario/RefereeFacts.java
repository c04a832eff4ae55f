package sg40k.sheets.scenario;

import java.util.ArrayList;
import java.util.List;
import sg40k.scenario.Player;
import sg40k.scenario.PlayerView;
import sg40k.scenario.Scenario;

/** What only the referee may see. */
public record RefereeFacts(Scenario scenario) {
    public String title() {
        return scenario.hands().one().card().name() + " against "
                + scenario.hands().two().card().name();
    }

    public List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact(
                "Seed",
                scenario.seed() + ". With the same options it deals this game again, so keep it from the players."));
        for (Player player : Player.values()) {
            facts.add(new Fact(player.words(), player(player)));
        }
        facts.add(new Fact(
                "First move",
                scenario.firstMove().value().words() + ": "
                        + scenario.firstMove().working() + "."));
        return facts;
    }

    private String player(Player player) {
        PlayerView view = scenario.viewOf(player);
        return scenario.shared().role(player) + ", with " + view.card().name() + ", force factor " + view.forceFactor()
                + ". " + new PlayerFacts(view).allowance() + ": "
                + scenario.allowances().of(player).working() + ".";
    }
}
