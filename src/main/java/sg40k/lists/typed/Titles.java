package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sg40k.codex.Definition;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Rule;
import sg40k.wh40k.Weapon;

/** Second thoughts about the first words of a line that is under no unit, where a name may mean something else. */
final class Titles {
    private Titles() {}

    /** @param below whether the next line starts a unit */
    static List<Phrase> settled(Line line, List<Phrase> phrases, Context context, Supplier<Boolean> below) {
        List<Phrase> settled = new ArrayList<>(phrases);
        int end = (int) phrases.stream()
                .takeWhile(one -> !one.sort().isMark() && !one.is(Sort.POINTS, Sort.WITH))
                .count();
        if (end > 0 && isNickname(phrases, end, context, below)) {
            int start = phrases.get(0).start();
            int last = phrases.get(end - 1).end();
            settled.subList(0, end).clear();
            settled.add(0, Phrase.of(Sort.UNKNOWN, line.words(start, last), start, last));
            return settled;
        }
        for (int at = 0; at < end; at++) {
            Phrase word = phrases.get(at);
            if (at + 2 < end && isTeamsRegiment(phrases.subList(at, at + 3), context)) {
                settled.set(at, word.as(Sort.FILLER));
                break;
            }
            if (word.is(Sort.PSYKER, Sort.LEVEL, Sort.SNIPER, Sort.ARMY_LEADER)
                    && phrases.stream().noneMatch(context::headsUnit)) {
                Phrase name =
                        context.named(word, word.typed().substring(word.typed().lastIndexOf(' ') + 1));
                if (name.names(Definition.Kind.UNIT) && !context.isForeign(name, context.faction)) {
                    settled.add(at, name);
                    break;
                }
            }
        }
        return settled;
    }

    /** The "Catachan" of "Catachan mortar team" names no squad. */
    private static boolean isTeamsRegiment(List<Phrase> three, Context context) {
        return three.get(0).namesTroops()
                && !three.get(0).namesGear()
                && three.get(2).is(Sort.SQUAD, Sort.SQUADS)
                && context.weaponTeam(three.get(2).typed()).isPresent()
                && context.codex.kit(three.get(1).name(), context.faction).stream()
                        .anyMatch(kit -> Gear.is(kit, Weapon.Kind.HEAVY));
    }

    /** "Da Stompaz - 12 Boyz" has no Stompa, and "The Hammers" above five Terminators no hammer. */
    private static boolean isNickname(List<Phrase> phrases, int end, Context context, Supplier<Boolean> below) {
        List<Phrase> words = phrases.subList(0, end);
        List<Phrase> rest = phrases.subList(end, phrases.size());
        if (isLabelOfAnotherSquad(words, rest, context)) {
            return true;
        }
        boolean odd = words.get(0).is(Sort.UNKNOWN) || words.get(0).is(Sort.FILLER);
        if (!odd || words.stream().anyMatch(one -> one.sort().isCount())) {
            return false;
        }
        if (rest.size() > 2
                && rest.get(0).is(Sort.DASH, Sort.COLON, Sort.OPEN)
                && rest.get(1).sort().isCount()) {
            return rest.get(2).names(Definition.Kind.UNIT)
                    && !rest.get(2).namesGear()
                    && words.stream().noneMatch(context::isCharacter);
        }
        return words.stream().noneMatch(context::headsUnit)
                && words.get(end - 1).isCapitalised()
                && rest.stream().noneMatch(one -> one.is(Sort.NAME))
                && words.get(0).is(Sort.FILLER)
                && below.get();
    }

    /** "5 flamers" are daemons, in an army that has such, unless a squad above them could carry the guns. */
    static List<Phrase> daemons(List<Phrase> phrases, Optional<Entry> above, Context context) {
        int at = !phrases.isEmpty() && phrases.get(0).sort().isCount() ? 1 : 0;
        if (at >= phrases.size()
                || !phrases.get(at).namesGear()
                || !phrases.get(at).isPlural()
                || above.flatMap(Entry::ordinary)
                        .filter(one -> one.figure()
                                .filter(figure -> figure.rules().contains(Rule.UNLIVING) || figure.character())
                                .isEmpty())
                        .isPresent()) {
            return phrases;
        }
        List<Phrase> settled = new ArrayList<>(phrases);
        context.codex
                .unit(phrases.get(at).name() + " daemons", context.faction)
                .filter(unit -> unit.faction().equals(context.faction))
                .ifPresent(unit -> settled.set(at, context.named(phrases.get(at), unit.name())));
        return settled;
    }

    /** "Gaunt Brood 2 - 10 Hormagaunts" has no Termagants. */
    private static boolean isLabelOfAnotherSquad(List<Phrase> words, List<Phrase> rest, Context context) {
        if (!words.get(0).endsInSquad()
                || rest.size() < 3
                || !rest.get(0).is(Sort.DASH, Sort.COLON)
                || !rest.get(1).sort().isCount()
                || rest.get(1).count() < Headings.SMALL_SQUAD) {
            return false;
        }
        Phrase figures = rest.get(2);
        return figures.names(Definition.Kind.UNIT)
                && !figures.namesGear()
                && !context.isForeign(figures, context.faction)
                && context.unit(words.get(0).name(), context.faction)
                        .filter(unit ->
                                context.codex.member(unit, figures.name()).isEmpty())
                        .isPresent();
    }
}
