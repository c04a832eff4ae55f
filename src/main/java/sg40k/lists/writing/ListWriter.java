package sg40k.lists.writing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sg40k.codex.Definition;
import sg40k.explain.Place;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.definitions.Definitions;
import sg40k.lists.typed.TypedReader;
import sg40k.lists.typed.orders.Order;
import sg40k.lists.typed.orders.Orders;
import sg40k.lists.typed.orders.Purchases;
import sg40k.lists.typed.phrases.Lexicon;
import sg40k.lists.typed.tokens.Quotes;
import sg40k.lists.typed.tokens.Statement;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Faction;
import sg40k.wh40k.ListUnit;

/** Writes an army in the plain form, which reads back as the same army with no codex but the built-in one. */
public final class ListWriter {
    private static final String FILE = "list";

    private final ArmyList army;
    private final Labels labels;
    private final Lexicon lexicon;
    private final Wording wording;

    /** Armies repeat themselves, so each trial wording is read once. */
    private final Map<List<Object>, Optional<ListUnit>> trials = new HashMap<>();

    private ListWriter(ArmyList army) {
        this.army = army;
        labels = new Labels(army, BuiltIn.codex());
        List<Definition> definitions = labels.definitions().stream()
                .map(line -> Definitions.line(line, Place.at(FILE, 1)))
                .toList();
        lexicon = new Lexicon(Definitions.layer(BuiltIn.codex(), definitions, notice -> {}));
        wording = new Wording(labels, lexicon.codex());
    }

    public static String write(ArmyList army) {
        return new ListWriter(army).write();
    }

    private String write() {
        List<List<String>> blocks = new ArrayList<>(List.of(header()));
        Faction above = army.faction();
        for (ListUnit unit : army.units()) {
            if (!unit.faction().equals(above)) {
                above = unit.faction();
                blocks.add(List.of("Allies: " + (above.equals(army.faction()) ? "none" : faction(above))));
            }
            blocks.add(unit(unit));
        }
        blocks.add(army.purchases().stream()
                .map(bought -> Purchases.line(
                        bought.kind(),
                        bought.count(),
                        bought.grenades().stream().map(wording::item).toList()))
                .toList());
        blocks.add(labels.definitions());
        return blocks.stream()
                .filter(lines -> !lines.isEmpty())
                .map(lines -> String.join("\n", lines) + "\n")
                .collect(Collectors.joining("\n"));
    }

    private List<String> header() {
        List<String> lines = new ArrayList<>(
                List.of("Army: " + Statement.written(army.name()), "Faction: " + faction(army.faction())));
        army.houseRules().forEach(rule -> lines.add(Wording.houseRule(rule.key(), rule.value())));
        return lines;
    }

    private String faction(Faction faction) {
        if (lexicon.codex().factions().contains(faction)) {
            return faction.name();
        }
        return Quotes.around(faction.name())
                + lexicon.codex().factions().stream()
                        .filter(known -> known.race() == faction.race())
                        .findFirst()
                        .map(like -> " (as " + like.name() + ")")
                        .orElse("");
    }

    private List<String> unit(ListUnit unit) {
        UnitWriter.Written written = new UnitWriter(
                        unit,
                        wording,
                        text -> trials.computeIfAbsent(
                                List.of(text, unit.faction()),
                                any -> TypedReader.trial(FILE, text, lexicon, unit.faction())))
                .write();
        List<String> lines = new ArrayList<>(List.of(written.text()));
        int standard = written.notes().size();
        boolean keeps = standard <= unit.notes().size()
                && unit.notes().subList(0, standard).equals(written.notes());
        if (!keeps) {
            lines.add("  No standard notes");
        }
        unit.notes().stream()
                .skip(keeps ? standard : 0)
                .forEach(note -> lines.add("  Note: " + Statement.written(note)));
        for (Order.Kind kind : Order.Kind.values()) {
            Orders.value(kind, unit.choices(), army.units()).ifPresent(value -> lines.add("  " + kind.line(value)));
        }
        return lines;
    }
}
