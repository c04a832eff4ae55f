package sg40k.sheets.card;

import java.util.Optional;
import java.util.function.Function;
import sg40k.dice.Die;
import sg40k.explain.Derived;

/**
 * One value as a card shows it: a die, which a page draws, with any words before and after it; or words alone.
 *
 * @param label what it is, such as "Armour"
 */
public record Value(String label, String before, Optional<Die> die, String after, String working) {
    static Value die(String label, Derived<Die> die) {
        return new Value(label, "", Optional.of(die.value()), "", die.working());
    }

    static <T> Value of(String label, Derived<T> value, Function<T, String> words) {
        return new Value(label, words.apply(value.value()), Optional.empty(), "", value.working());
    }

    static Value number(String label, Derived<Integer> number) {
        return of(label, number, Object::toString);
    }

    Value between(String first, String last) {
        return new Value(label, first, die, last, working);
    }

    /** The same with its die written, not drawn, to sit in a line of small text. */
    public Value inWords() {
        return new Value(label, text(), Optional.empty(), "", working);
    }

    /** Such as "D12", "2+1" or "D12 foe -2". */
    public String text() {
        return before + die.map(Die::toString).orElse("") + after;
    }

    /** Such as "Armour D12". */
    public String words() {
        return label + " " + text();
    }

    /** Such as "Armour D12: power armour D10, up one for Toughness 4". */
    public String explained() {
        return working.isEmpty() ? words() : words() + ": " + working;
    }
}
