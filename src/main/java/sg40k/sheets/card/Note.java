package sg40k.sheets.card;

import sg40k.stargrunt.Effect;
import sg40k.stargrunt.HouseRule;

/** A special rule in one line, after its name. */
public record Note(String name, String text) {
    static Note of(Effect effect) {
        return new Note(effect.words(), effect.rule());
    }

    static Note of(HouseRule rule) {
        return new Note("House rule (" + rule.words() + ")", rule.rule());
    }

    public String words() {
        return name + ": " + text;
    }
}
