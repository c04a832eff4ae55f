package sg40k.lists.typed.orders;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;

/**
 * Something that a list says about a unit for Stargrunt's sake. Of two orders of a kind, the later holds.
 *
 * @param value what follows the colon; empty for a plain yes
 * @param unit which of its entry's units it is for, from 1, where the list says "(unit 2)"
 * @param start where its words stand on the line, for the editor
 */
public record Order(Kind kind, String value, boolean cancels, OptionalInt unit, Line line, int start, int end) {
    /** Each with the ways of typing it before the colon; the first is the one that is written. */
    public enum Kind {
        ARMY_LEADER("Army leader; army commander; army general; general"),
        PLATOON("Platoon; in platoon"),
        LEADS("Leads; leads platoon; platoon leader; leader of; commands"),
        COMPANY_LEVEL("Company level"),
        ATTACHED_TO("Attached to; joins"),
        SNIPER("Sniper"),
        OFF_TABLE("Off table; off board"),
        GRENADES("Grenades; grenade use"),
        STARGRUNT_POINTS("Stargrunt points; stargrunt cost"),
        EXTRA_MISSILES("Extra missiles"),
        MISSILE_LOAD("Missile load"),
        DECOY_LAUNCHER("Decoy launcher"),
        LEFT_OUT("Left out");

        private final String spellings;

        Kind(String spellings) {
            this.spellings = spellings;
        }

        public static Optional<Kind> of(String key) {
            return Arrays.stream(values())
                    .filter(kind -> Statement.isAmong(key, kind.spellings))
                    .findFirst();
        }

        public String words() {
            return spellings.split(";", 2)[0];
        }

        /** Whether it is a yes or a no, with no other value. */
        public boolean isSwitch() {
            return Set.of(ARMY_LEADER, COMPANY_LEVEL, SNIPER, OFF_TABLE, DECOY_LAUNCHER, LEFT_OUT)
                    .contains(this);
        }

        /** As a line says it, without the indent. */
        public String line(String value) {
            return value.isEmpty() ? words() : words() + ": " + value;
        }

        public String cancellingLine() {
            return line(isSwitch() ? "no" : "none");
        }
    }

    /** One that stands among a unit's kit. */
    public static Order inline(Kind kind, Line line, Phrase phrase) {
        return new Order(kind, "", false, OptionalInt.empty(), line, phrase.start(), phrase.end());
    }
}
