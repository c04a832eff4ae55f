package sg40k.stargrunt.fire;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.Vehicle;

/**
 * A heavy weapon's round against one face of a vehicle.
 *
 * @param tooWeak whether a house rule says that it cannot pierce this armour
 */
public record Round(Die impact, int size, int armourClass, Vehicle.Mobility mobility, boolean tooWeak) {
    /** What a hit does when the armour holds. */
    public enum Glance {
        NOTHING("no damage"),
        IMMOBILISED("immobilised"),
        SYSTEMS_OUT("systems out");

        private final String words;

        Glance(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    private static final int PROOF_AGAINST_WEAK = 2;

    /** The strength is the weapon's in Warhammer, where that is known. */
    public static Round of(Die impact, int size, OptionalInt strength, Vehicle target, Face face, HouseRules rules) {
        int armourClass = face.armourClass(target);
        boolean tooWeak = rules.has(HouseRule.ANTI_TANK_STRENGTH)
                && armourClass >= PROOF_AGAINST_WEAK
                && strength.orElse(Integer.MAX_VALUE) <= HouseRules.STRONGEST_LIGHT_WEAPON;
        return new Round(impact, size, armourClass, target.mobility().value(), tooWeak);
    }

    /** The impact and armour rolls, each multiplied out. */
    record Scores(int impact, int armour) {
        Penetration result() {
            return Penetration.of(impact, armour);
        }
    }

    public Penetration penetrate(Success hit, Dice dice) {
        return scores(hit, dice).map(Scores::result).orElse(Penetration.HELD);
    }

    /** Nothing is rolled for a round that is too weak. */
    Optional<Scores> scores(Success hit, Dice dice) {
        if (tooWeak) {
            return Optional.empty();
        }
        List<Integer> faces =
                dice.roll(List.of(Roll.of(impact, "Impact"), Roll.of(Penetration.armourDie(armourClass), "Armour")));
        return Optional.of(new Scores(
                Penetration.impactScore(faces.get(0), size, hit), Penetration.armourScore(faces.get(1), armourClass)));
    }

    public Glance glance(Success hit, Dice dice) {
        return switch (dice.roll(Die.D6, "Damage")) {
            case 1, 2 ->
                suspension().map(die -> strikeSuspension(die, hit, dice)).orElse(Glance.NOTHING);
            case 6 -> Glance.SYSTEMS_OUT;
            default -> Glance.NOTHING;
        };
    }

    private Optional<Die> suspension() {
        return switch (mobility) {
            case TRACKED, WHEELED -> Optional.of(Die.D10);
            case GRAV, WALKER, IMMOBILE -> Optional.empty();
        };
    }

    private Glance strikeSuspension(Die suspension, Success hit, Dice dice) {
        List<Integer> faces = dice.roll(List.of(Roll.of(impact, "Impact"), Roll.of(suspension, "Suspension")));
        return Success.beats(Penetration.impactScore(faces.get(0), size, hit), faces.get(1))
                ? Glance.IMMOBILISED
                : Glance.NOTHING;
    }

    /** Such as "Impact D12 x 2, doubled on a major hit, against armour D12 x 3." */
    public String words() {
        if (tooWeak) {
            return "By house rule it is too weak to pierce armour class " + armourClass + ".";
        }
        return "Impact " + times(impact, size) + ", doubled on a major hit, against armour "
                + times(Penetration.armourDie(armourClass), armourClass) + ".";
    }

    private static String times(Die die, int multiplier) {
        return multiplier > 1 ? die + " × " + multiplier : die.toString();
    }
}
