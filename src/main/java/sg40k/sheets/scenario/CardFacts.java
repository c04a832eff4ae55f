package sg40k.sheets.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sg40k.explain.Words;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.deck.Feature;
import sg40k.scenario.deck.Morale;
import sg40k.scenario.deck.Zone;
import sg40k.scenario.score.Success;

/** A card as it reads before it is dealt to any table. */
public record CardFacts(Card card) {
    public List<Fact> success() {
        return List.of(
                new Fact("Major, " + Success.MAJOR.points() + " VP", card.major()),
                new Fact("Minor, " + Success.MINOR.points() + " VP", card.minor()));
    }

    public List<Fact> orders(Deck deck) {
        List<Fact> facts = new ArrayList<>();
        card.objective()
                .ifPresent(objective -> facts.add(new Fact("Objective", objective.name() + ": " + where(objective))));
        facts.addAll(special());
        Zone zone = card.deployment().zone();
        facts.add(new Fact(
                "Deployment", card.deployment().text() + (zone == Zone.NONE ? "" : " Zone: " + zone.words() + ".")));
        facts.addAll(terrain());
        facts.add(new Fact(
                "Support",
                card.support()
                        .map(support -> "Up to " + support.words() + ", " + chits() + ".")
                        .orElse("None.")));
        facts.add(troops());
        facts.add(new Fact(
                "Meets",
                Words.any(deck.opponentsOf(card).stream().map(Card::name).toList()) + "."));
        return facts;
    }

    List<Fact> special() {
        return card.special().map(text -> new Fact("Special rules", text)).stream()
                .toList();
    }

    List<Fact> terrain() {
        return card.terrain().isEmpty()
                ? List.of()
                : List.of(new Fact(
                        "Declare", card.terrain().stream().map(Feature::rule).collect(Collectors.joining(" "))));
    }

    Fact troops() {
        Morale morale = card.morale();
        return new Fact(
                "Troops",
                morale.motivation().words() + " motivation. " + morale.fatigue().words() + ", so they start "
                        + morale.fatigue().ceiling().words() + ". Air defence " + morale.airDefence() + ".");
    }

    String chits() {
        return card.morale().chits() == 0
                ? "no chits"
                : Words.count(card.morale().chits(), "chit");
    }

    private static String where(Card.Objective objective) {
        String row = objective.row().words();
        return objective
                .column()
                .map(column -> "the " + row + " " + column.name().toLowerCase(Locale.ROOT) + " marker.")
                .orElse("one " + row + " marker. Roll a secret D6: 1-2 left, 3-4 centre, 5-6 right.");
    }
}
