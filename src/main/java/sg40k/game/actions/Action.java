package sg40k.game.actions;

import java.util.Set;
import sg40k.dice.Dice;
import sg40k.game.forms.Asker;
import sg40k.game.forms.Group;

/**
 * One entry of the catalogue.
 *
 * @param despite the states that stop most of a unit's actions, but not this one
 */
record Action(String id, String name, Group group, Taker taker, Set<Hindrance> despite, Rule rule) {
    enum Taker {
        /** One of the side's units, as an action of its activation. */
        ACTING_UNIT,
        /** One of the side's units, at no cost. */
        OWN_UNIT,
        ANY_UNIT,
        SIDE
    }

    /** Asks its questions and changes nothing. Being {@link Barred} before the first question means that it is not open. */
    interface Rule {
        Deed plan(Scene scene, Asker ask);
    }

    interface Deed {
        void run(Dice dice);
    }

    static Action acting(String id, String name, Group group, Rule rule, Hindrance... despite) {
        return new Action(id, name, group, Taker.ACTING_UNIT, Set.of(despite), rule);
    }

    static Action free(String id, String name, Group group, Rule rule) {
        return new Action(id, name, group, Taker.OWN_UNIT, Set.of(), rule);
    }

    static Action onAnyUnit(String id, String name, Rule rule) {
        return new Action(id, name, Group.BY_HAND, Taker.ANY_UNIT, Set.of(), rule);
    }

    static Action side(String id, String name, Group group, Rule rule) {
        return new Action(id, name, group, Taker.SIDE, Set.of(), rule);
    }
}
