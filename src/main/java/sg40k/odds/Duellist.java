package sg40k.odds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sg40k.dice.Die;
import sg40k.dice.Distribution;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.Vehicle;
import sg40k.stargrunt.Weapon;
import sg40k.stargrunt.assault.Blow;
import sg40k.stargrunt.assault.Fighter;
import sg40k.stargrunt.fire.Defence;
import sg40k.stargrunt.fire.Harm;
import sg40k.stargrunt.fire.Injury;
import sg40k.stargrunt.fire.Strike;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Origin;

/** One kind of figure or walker in close combat, and what it takes to put it down. */
sealed interface Duellist {
    /** The spare wounds of one that is down. */
    int DOWN = -1;

    String name();

    Fighter fighter();

    List<Weapon> weapons();

    /** Its spare wounds, or {@link #DOWN}, once the enemy's mandiblaster has had its shot. */
    Distribution<Integer> beforeFight(boolean blasted);

    /** Whether it goes down on losing a pairing, with so many spare wounds left. */
    Distribution<Boolean> beaten(int spareWounds, Duellist winner);

    default boolean carries(Effect effect) {
        return weapons().stream().anyMatch(weapon -> weapon.has(effect));
    }

    /** Those of the unit that can fight, the most numerous first. */
    static List<Duellist> of(Unit unit, HouseRules rules) {
        Die quality = unit.quality().value();
        List<Figure> figures = new ArrayList<>(unit.figures());
        figures.sort(Comparator.comparingInt(figure -> -figure.count()));
        List<Duellist> kinds = new ArrayList<>();
        for (Figure figure : figures) {
            if (!figure.is(Figure.Mark.CANNOT_FIGHT)) {
                FigureState fresh = FigureState.fresh(figure, new Origin(unit.id(), 0));
                kinds.add(new Trooper(
                        name(figure, figures),
                        Fighter.of(fresh, quality, rules),
                        figure.weapons(),
                        Body.of(fresh, quality),
                        rules));
            }
        }
        for (Vehicle vehicle : unit.vehicles()) {
            if (vehicle.closeCombatShift().isPresent()) {
                kinds.add(new Walker(vehicle, Fighter.of(vehicle, quality, rules), rules));
            }
        }
        return kinds;
    }

    /** One that fights unlike the first of its name is told from it by its own gear, as "Space Marine (Flamer)". */
    private static String name(Figure figure, List<Figure> all) {
        Figure usual = all.stream()
                .filter(other -> other.name().equals(figure.name()))
                .findFirst()
                .orElseThrow();
        List<String> own = new ArrayList<>(gear(figure));
        own.removeAll(gear(usual));
        boolean alike = figure.closeCombatShift()
                        .value()
                        .equals(usual.closeCombatShift().value())
                && figure.saves().equals(usual.saves());
        return alike || own.isEmpty() ? figure.name() : figure.name() + " (" + own.get(0) + ")";
    }

    private static List<String> gear(Figure figure) {
        return Stream.concat(figure.weapons().stream().map(Weapon::name), figure.wargear().stream())
                .toList();
    }

    /** From bare dice: it has no weapon, save or spare wound, so its armour is never asked for. */
    static Duellist plain(String name, Fighter fighter) {
        Body body = new Body(new Defence(Die.D4, fighter.quality(), List.of(), false), 0, false, true);
        return new Trooper(name, fighter, List.of(), body, HouseRules.NONE);
    }

    record Trooper(String name, Fighter fighter, List<Weapon> weapons, Body body, HouseRules rules)
            implements Duellist {
        @Override
        public Distribution<Integer> beforeFight(boolean blasted) {
            return blasted ? hit(body.spareWounds(), Fighter.MANDIBLASTER) : Distribution.certain(body.spareWounds());
        }

        /** Losing is met as a wound is, by a save or a spare wound. */
        @Override
        public Distribution<Boolean> beaten(int spareWounds, Duellist winner) {
            Optional<Die> bomb = Blow.meltaBomb(winner.weapons()).filter(impact -> body.powerArmour());
            return Distribution.of(dice -> left(spareWounds, body.defence().afterSaves(Harm.WOUND, dice), true))
                    .then(left -> left == DOWN || bomb.isEmpty() ? Distribution.certain(left) : hit(left, bomb.get()))
                    .map(left -> left == DOWN);
        }

        private Distribution<Integer> hit(int spareWounds, Die impact) {
            Strike strike = Strike.of(impact, 0, rules);
            return Body.harm(strike, body.defence()).map(harm -> left(spareWounds, harm, strike.killsOutright()));
        }

        private static int left(int spareWounds, Harm harm, boolean killsOutright) {
            Injury injury = new Injury(spareWounds, 0).after(harm, killsOutright);
            return injury.wounds() > 0 ? DOWN : injury.spareWounds();
        }
    }

    record Walker(Vehicle vehicle, Fighter fighter, HouseRules rules) implements Duellist {
        @Override
        public String name() {
            return vehicle.name();
        }

        @Override
        public List<Weapon> weapons() {
            return vehicle.weapons();
        }

        @Override
        public Distribution<Integer> beforeFight(boolean blasted) {
            return Distribution.certain(0);
        }

        @Override
        public Distribution<Boolean> beaten(int spareWounds, Duellist winner) {
            return Blow.strongest(winner.weapons())
                    .map(blow -> Wreckage.of(blow.against(vehicle, rules), blow.hit())
                            .map(Wreckage::isKnockedOut))
                    .orElse(Distribution.certain(false));
        }
    }
}
