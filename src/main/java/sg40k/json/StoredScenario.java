package sg40k.json;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Die;
import sg40k.explain.Refusal;
import sg40k.scenario.Both;
import sg40k.scenario.Hand;
import sg40k.scenario.Opposed;
import sg40k.scenario.Scale;
import sg40k.scenario.Scenario;
import sg40k.scenario.Setup;
import sg40k.scenario.SharedView;
import sg40k.scenario.Size;
import sg40k.scenario.deck.Card;
import sg40k.scenario.deck.Deck;
import sg40k.scenario.deck.Feature;
import sg40k.scenario.deck.Morale;
import sg40k.scenario.deck.Zone;
import sg40k.scenario.table.Column;
import sg40k.scenario.table.Row;
import sg40k.scenario.table.Table;
import sg40k.scenario.table.Terrain;
import sg40k.stargrunt.Fatigue;
import sg40k.stargrunt.Motivation;
import sg40k.stargrunt.Support;

/**
 * A dealt scenario whole, with its cards and terrain, so that no later deck or dealer changes it. It holds both
 * players' secrets: store it, and never send it to one of them.
 */
public record StoredScenario(
        String format,
        long seed,
        String size,
        String scale,
        String deck,
        List<Term> terms,
        List<Integer> draw,
        List<Integer> intelligence,
        List<Integer> initiative,
        @Nullable Integer force,
        Ground table,
        List<Side> players) {
    private static final String FORMAT = "sg40k-stored-scenario/1";
    private static final String WHAT = "the saved scenario";

    public record Term(String word, String meaning) {}

    public record Ground(int width, int depth, List<String> sectors, String sideRoad, String stream, int bend) {}

    public record Side(int handicap, String column, Mission card) {}

    public record Mission(
            String name,
            int forceFactor,
            boolean recon,
            String briefing,
            String zone,
            String deployment,
            @Nullable Objective objective,
            List<String> terrain,
            @Nullable String special,
            @Nullable String support,
            String motivation,
            String fatigue,
            String airDefence,
            int chits,
            String major,
            String minor,
            List<String> excludes,
            List<String> requires) {}

    public record Objective(
            String name, String row, @Nullable String column) {}

    public static String write(Scenario scenario) {
        return Json.line(of(scenario));
    }

    public static Scenario read(String json) {
        return JsonReader.read(json, StoredScenario.class, WHAT).toScenario();
    }

    public static StoredScenario of(Scenario scenario) {
        SharedView shared = scenario.shared();
        Table table = shared.table();
        return new StoredScenario(
                FORMAT,
                scenario.seed(),
                Json.key(shared.setup().size()),
                Json.key(shared.setup().scale()),
                shared.deck(),
                shared.terms().stream()
                        .map(term -> new Term(term.word(), term.meaning()))
                        .toList(),
                faces(shared.draw()),
                faces(shared.intelligence()),
                faces(scenario.initiative()),
                scenario.force().isPresent() ? scenario.force().getAsInt() : null,
                new Ground(
                        table.width(),
                        table.depth(),
                        table.sectors().stream().map(Json::key).toList(),
                        Json.key(table.sideRoad()),
                        Json.key(table.stream()),
                        table.bend()),
                Both.each(player -> side(
                                scenario.hands().of(player),
                                shared.setup().handicaps().of(player)))
                        .list());
    }

    public Scenario toScenario() {
        if (!FORMAT.equals(present(format))) {
            throw new Refusal(WHAT + " is in a format that this version of sg40k cannot read");
        }
        Both<Side> sides = both(players);
        Table ground = toTable(present(table));
        Setup setup = new Setup(
                named(Size.values(), size),
                named(Scale.values(), scale),
                ground.sectors().size(),
                sides.map(Side::handicap));
        List<Deck.Term> words = each(terms, term -> new Deck.Term(present(term.word), present(term.meaning)));
        return new Scenario(
                seed,
                new SharedView(setup, present(deck), words, opposed(draw), opposed(intelligence), ground),
                sides.map(side -> new Hand(toCard(present(side.card)), named(Column.values(), side.column))),
                force == null ? OptionalInt.empty() : OptionalInt.of(force),
                opposed(initiative));
    }

    private static Side side(Hand hand, int handicap) {
        Card card = hand.card();
        Morale morale = card.morale();
        return new Side(
                handicap,
                Json.key(hand.column()),
                new Mission(
                        card.name(),
                        card.forceFactor(),
                        card.recon(),
                        card.briefing(),
                        Json.key(card.deployment().zone()),
                        card.deployment().text(),
                        card.objective()
                                .map(aim -> new Objective(
                                        aim.name(),
                                        Json.key(aim.row()),
                                        aim.column().map(Json::key).orElse(null)))
                                .orElse(null),
                        card.terrain().stream().map(Json::key).toList(),
                        card.special().orElse(null),
                        card.support().map(Json::key).orElse(null),
                        Json.key(morale.motivation()),
                        Json.key(morale.fatigue()),
                        Json.key(morale.airDefence()),
                        morale.chits(),
                        card.major(),
                        card.minor(),
                        card.excludes(),
                        card.requires()));
    }

    private static Card toCard(Mission card) {
        return new Card(
                present(card.name),
                card.forceFactor,
                card.recon,
                present(card.briefing),
                new Card.Deployment(named(Zone.values(), card.zone), present(card.deployment)),
                Optional.ofNullable(card.objective)
                        .map(aim -> new Card.Objective(
                                present(aim.name),
                                named(Row.values(), aim.row),
                                Optional.ofNullable(aim.column).map(key -> named(Column.values(), key)))),
                each(card.terrain, key -> named(Feature.values(), key)),
                Optional.ofNullable(card.special),
                Optional.ofNullable(card.support).map(key -> named(Support.values(), key)),
                new Morale(
                        named(Motivation.values(), card.motivation),
                        named(Fatigue.values(), card.fatigue),
                        named(Die.values(), card.airDefence),
                        card.chits),
                present(card.major),
                present(card.minor),
                each(card.excludes, name -> name),
                each(card.requires, name -> name));
    }

    private static Table toTable(Ground table) {
        return new Table(
                table.width,
                table.depth,
                each(table.sectors, key -> named(Terrain.values(), key)),
                named(Table.SideRoad.values(), table.sideRoad),
                named(Table.Stream.values(), table.stream),
                table.bend);
    }

    private static List<Integer> faces(Opposed roll) {
        return List.of(roll.one(), roll.two());
    }

    private static Opposed opposed(List<Integer> faces) {
        return new Opposed(both(faces).one(), both(faces).two());
    }

    private static <T> Both<T> both(List<T> two) {
        if (present(two).size() != 2) {
            throw damaged();
        }
        return new Both<>(present(two.get(0)), present(two.get(1)));
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> form) {
        return present(items).stream().map(item -> form.apply(present(item))).toList();
    }

    private static <E extends Enum<E>> E named(E[] constants, String key) {
        return Stream.of(constants)
                .filter(constant -> Json.key(constant).equals(key))
                .findFirst()
                .orElseThrow(StoredScenario::damaged);
    }

    /** A file may have lost any key, and the reader leaves such a component null. */
    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw damaged();
        }
        return value;
    }

    private static Refusal damaged() {
        return new Refusal(WHAT + " is damaged");
    }
}
