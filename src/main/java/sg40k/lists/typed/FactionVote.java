package sg40k.lists.typed;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sg40k.codex.Definition;
import sg40k.codex.UnitEntry;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Sections;
import sg40k.lists.typed.tokens.Token;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;

/** Works out a list's faction from its names: each votes for the factions that have it, the fewer the louder. */
final class FactionVote {
    /** A faction's name above the first unit outweighs this many units that only one other faction has. */
    private static final double TITLE = 2.5;

    private static final double UNIT = 1;
    private static final double KIT = 0.1;

    private final Context context;
    private final Map<Faction, Double> votes = new LinkedHashMap<>();
    private final Set<Faction> named = new HashSet<>();
    private Optional<UnitEntry> last = Optional.empty();

    FactionVote(Context context) {
        this.context = context;
        context.codex.factions().forEach(faction -> votes.put(faction, 0.0));
    }

    void hear(Line line) {
        List<Token> all = Tokens.of(line);
        List<Token> tokens = all.subList(Sections.isTitle(all) ? all.size() : Sections.prefix(all), all.size());
        List<Phrase> phrases = Remarks.joined(
                line, Phrases.of(line, tokens, context.lexicon, Faction.UNKNOWN, List.of()), this::hearRemark);
        boolean title = last.isEmpty() && Header.isTitle(phrases);
        for (Phrase phrase : phrases) {
            if (phrase.names(Definition.Kind.FACTION) && (title || !phrase.namesTroops())) {
                context.codex.faction(phrase.name()).ifPresent(faction -> vote(faction, title));
            } else if (phrase.namesGear()) {
                vote(phrase, KIT);
            } else if (phrase.namesTroops() && !isMemberOfLast(phrase)) {
                vote(phrase, UNIT);
                last = title
                        ? last
                        : context.codex.unit(phrase.name(), leading()).or(() -> last);
            }
        }
    }

    /** Whether the list's title names it. */
    boolean isNamed(Faction faction) {
        return named.contains(faction);
    }

    private void hearRemark(List<Phrase> remark) {
        remark.stream()
                .filter(one ->
                        last.isEmpty() && named.isEmpty() && one.names(Definition.Kind.FACTION) && !one.isCorrected())
                .findFirst()
                .flatMap(one -> context.codex.faction(one.name()))
                .ifPresent(faction -> votes.merge(faction, UNIT, Double::sum));
    }

    /** A squad's Veteran Sergeant is no sign of the one army that has him as a character. */
    private boolean isMemberOfLast(Phrase name) {
        return last.flatMap(unit -> context.codex.member(unit, name.name()).filter(one -> !one.equals(unit.ordinary())))
                .isPresent();
    }

    private void vote(Faction faction, boolean inTitle) {
        votes.merge(faction, inTitle && named.add(faction) ? TITLE + UNIT : UNIT, Double::sum);
    }

    private void vote(Phrase name, double weight) {
        List<Faction> knowing = context.codex.factionsKnowing(name.name());
        knowing.forEach(faction -> votes.merge(faction, weight / Math.sqrt(knowing.size()), Double::sum));
    }

    /** Among equals, the first in the codex. */
    Faction leading() {
        return votes.entrySet().stream()
                .filter(vote -> vote.getValue() > 0)
                .max(Comparator.comparingLong(vote -> Math.round(vote.getValue() * 1000)))
                .map(Map.Entry::getKey)
                .orElse(Faction.UNKNOWN);
    }
}
