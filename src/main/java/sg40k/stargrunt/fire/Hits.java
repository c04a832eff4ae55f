package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.state.Affliction;
import sg40k.stargrunt.state.EachFigure;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;

/** The hits of one attack on figures: who takes them, and what they do. The tests that follow are not taken here. */
public final class Hits {
    /** A hit on the figure at this place in its unit. */
    public record Hit(int place, Strike strike) {}

    private Hits() {}

    /** An even draw among the living, the wounded included, for each hit. */
    public static List<Hit> draw(UnitState unit, int hits, Strike strike, Dice dice) {
        List<Integer> living = unit.places(FigureState::isLiving);
        if (living.isEmpty() || hits == 0) {
            return List.of();
        }
        List<Integer> faces = living.size() == 1
                ? Collections.nCopies(hits, 1)
                : dice.roll(Collections.nCopies(hits, new Roll(living.size(), "Who is hit")));
        return faces.stream().map(face -> new Hit(living.get(face - 1), strike)).toList();
    }

    /**
     * The places of the figures that snipers' chosen hits go to, one each and then round again: the player's pick,
     * the leader, those with support weapons, and the rest.
     */
    public static List<Integer> chosen(UnitState unit, OptionalInt pick, int hits) {
        if (hits == 0) {
            return List.of();
        }
        List<Integer> wanted =
                new ArrayList<>(unit.places(unit.strength() > 0 ? FigureState::isFit : FigureState::isLiving));
        wanted.sort(Comparator.comparing((Integer place) -> !pick.equals(OptionalInt.of(place)))
                .thenComparing(place -> !unit.figures().get(place).leader())
                .thenComparing(place -> !hasSupportWeapon(unit.figures().get(place))));
        List<Integer> places = new ArrayList<>();
        for (int hit = 0; hit < hits; hit++) {
            places.add(wanted.get(hit % wanted.size()));
        }
        return places;
    }

    private static boolean hasSupportWeapon(FigureState figure) {
        return figure.figure().weapons().stream().anyMatch(weapon -> Gun.isSupport(weapon.first()));
    }

    /** Rolls each figure's hits in turn, with saves and spare wounds. Two wounds among these hits kill it. */
    public static Outcome<UnitState> take(UnitState unit, List<Hit> hits, Dice dice) {
        Map<Integer, List<Strike>> strikes = hits.stream()
                .collect(Collectors.groupingBy(
                        Hit::place, LinkedHashMap::new, Collectors.mapping(Hit::strike, Collectors.toList())));
        return EachFigure.at(
                unit,
                List.copyOf(strikes.keySet()),
                dice,
                (place, own) ->
                        take(unit.figures().get(place), unit.quality(), strikes.getOrDefault(place, List.of()), own));
    }

    private static Outcome<FigureState> take(FigureState struck, Die quality, List<Strike> strikes, Dice dice) {
        Steps steps = new Steps();
        ToldDice told = new ToldDice(dice, struck.name());
        FigureState figure = struck;
        Injury injury = Injury.none(struck);
        for (Strike strike : strikes) {
            if (!figure.isLiving()) {
                steps.say(told.sentence("already dead"));
            } else if (strike.is(Effect.IMMOBILISES)) {
                figure = figure.with(Affliction.IMMOBILISED, true);
                steps.say(told.sentence("cannot move for the rest of the game"));
            } else {
                Defence defence = Defence.of(figure, quality);
                Harm harm = strike.roll(defence, told);
                Injury after = steps.take(suffer(injury, harm, defence, strike.killsOutright(), told));
                figure = poisoned(after.applyTo(figure), strike, injury, after);
                injury = after;
            }
        }
        return steps.end(figure);
    }

    // The dead are marked too: they do not burst, but their unit still tests for the sight.
    private static FigureState poisoned(FigureState figure, Strike strike, Injury before, Injury after) {
        boolean victim = strike.is(Effect.SHRIEKER) && after.wounds() > before.wounds();
        return victim ? figure.with(Affliction.SHRIEKER, true) : figure;
    }

    static Outcome<Injury> suffer(Injury before, Harm harm, Defence defence, boolean killsOutright, ToldDice told) {
        Harm unsaved = defence.afterSaves(harm, told);
        Injury after = before.after(unsaved, killsOutright);
        String result = unsaved == harm ? words(harm, before, after) : harm.words() + ", but it is saved";
        return Outcome.of(after, told.sentence(result));
    }

    private static String words(Harm harm, Injury before, Injury after) {
        if (harm == Harm.NONE) {
            return harm.words();
        }
        if (after.isFatal()) {
            return harm == Harm.KILL ? "killed" : "a second wound, which kills";
        }
        String result = harm == Harm.KILL ? "a kill, which costs two wounds by house rule" : harm.words();
        if (after.wounds() > before.wounds()) {
            return harm == Harm.KILL ? result + ", so it is wounded" : "wounded";
        }
        return result + ", ignored, with " + after.spareWounds() + " more to spare";
    }
}
