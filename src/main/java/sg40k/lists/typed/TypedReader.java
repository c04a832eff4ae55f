package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sg40k.codex.Codex;
import sg40k.codex.Definition;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.Words;
import sg40k.lists.definitions.Definitions;
import sg40k.lists.input.Limits;
import sg40k.lists.typed.orders.Orders;
import sg40k.lists.typed.orders.Placed;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Lexicon;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.ArmyList;
import sg40k.wh40k.Faction;
import sg40k.wh40k.ListUnit;

/** Reads a list as a player typed it, in the plain form or in any of the ways that people write them. */
public final class TypedReader {
    private TypedReader() {}

    /**
     * Reads the text.
     *
     * @param faction overrides whatever the list says
     * @throws Refusal if the text has no unit, is of a later edition, is past a limit or has a faulty definition
     */
    public static ArmyList read(String fileName, String text, Codex codex, Optional<String> faction) {
        Understood understood = understand(fileName, text, codex, faction);
        refuseIfNoArmy(fileName, understood);
        return understood.army();
    }

    /** Reads the text for an editor, which may be given one with no units yet. */
    public static Understood understand(String fileName, String text, Codex codex, Optional<String> asked) {
        Limits.checkText(fileName, text);
        List<Line> lines = Line.all(text);
        List<Line> listed = new ArrayList<>();
        List<Definition> definitions = new ArrayList<>();
        for (Line line : lines) {
            definition(line)
                    .ifPresentOrElse(
                            words -> definitions.add(Definitions.line(words, Place.at(fileName, line.number()))),
                            () -> listed.add(line));
        }
        List<Notice> mended = new ArrayList<>();
        Context context =
                new Context(fileName, new Lexicon(Definitions.layer(codex, definitions, mended::add)), Faction.UNKNOWN);
        context.notices.addAll(mended);
        Faction faction = Factions.of(listed, asked, context);
        context.faction = faction;
        Outline outline = outline(listed, context);

        definitions.forEach(one -> outline.readings.put(one.place().line(), "a definition: " + one.name()));
        Assembly assembly = new Assembly(outline, context);
        List<ListUnit> units = Orders.carryOut(assembly.placed, context);
        context.notices.sort(Comparator.comparingInt(
                notice -> notice.place().map(Place::line).orElse(0)));
        ArmyList army = new ArmyList(
                outline.header.name(faction),
                faction,
                units,
                outline.header.purchases,
                outline.header.houseRules,
                context.notices,
                Readings.of(lines, outline, assembly.unitsOf));
        return new Understood(army, outline, assembly.placed);
    }

    /** The one unit that some lines make, with nothing guessed about the army; empty if they make none, or several. */
    public static Optional<ListUnit> trial(String fileName, String text, Lexicon lexicon, Faction faction) {
        Context context = new Context(fileName, lexicon, faction);
        List<Line> lines = Line.all(text);
        try {
            Outline outline = outline(lines, context);
            List<Placed> placed = new Assembly(outline, context).placed;
            boolean plain = placed.size() == 1
                    && placed.get(0).orders().isEmpty()
                    && outline.isAllEntries()
                    && lines.stream().allMatch(line -> definition(line).isEmpty());
            return plain ? Optional.of(placed.get(0).unit()) : Optional.empty();
        } catch (Refusal misread) {
            return Optional.empty();
        }
    }

    /** Quoted names are read as they were typed; anything else without its markup. */
    private static Optional<String> definition(Line line) {
        String text = line.raw().contains("\"") && line.from() == line.indent()
                ? line.raw()
                : line.text().substring(line.from());
        return Optional.of(text).filter(Definitions::isDefinition);
    }

    private static Outline outline(List<Line> lines, Context context) {
        Outline outline = new Outline(context);
        int next = 0;
        for (int at = 0; at < lines.size(); at++) {
            while (next < lines.size() && (next <= at || lines.get(next).text().isBlank())) {
                next++;
            }
            outline.read(lines.get(at), next < lines.size() ? Optional.of(lines.get(next)) : Optional.empty());
        }
        return outline;
    }

    private static void refuseIfNoArmy(String fileName, Understood understood) {
        List<String> later = understood.outline.entries.all.stream()
                .flatMap(owner -> owner.family().stream())
                .flatMap(entry -> entry.later.stream().limit(1))
                .toList();
        int units = understood.army().units().size();
        if (later.size() > units) {
            throw Refusal.of(
                    fileName,
                    "this list is for a later edition of Warhammer 40,000 (it has "
                            + Words.all(later.stream().distinct().limit(3).toList())
                            + "); only the 2nd edition can be converted");
        }
        if (units == 0) {
            String first = understood.army().notices().stream()
                    .filter(Notice::isWarning)
                    .findFirst()
                    .map(notice -> notice.place()
                                    .map(place -> " (line " + place.line() + ": ")
                                    .orElse(" (") + notice.text() + ")")
                    .orElse("; a unit is written like \"10 Tactical Marines with a flamer\"");
            throw Refusal.of(fileName, "no unit was found in it" + first);
        }
    }
}
