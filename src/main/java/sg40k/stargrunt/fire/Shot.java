package sg40k.stargrunt.fire;

import java.util.List;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.dice.Die;
import sg40k.dice.Roll;

/** One multiple opposed roll and what follows from it, with every die settled. */
public sealed interface Shot {
    /** The firer's dice, quality first. */
    List<Roll> dice();

    /** The range die, or the ECM die against a missile. */
    Die against();

    /** Whether this result earns a suppression marker. */
    default boolean suppresses(Success success) {
        return success != Success.FAILURE;
    }

    /** A shot whose hits fall on figures. */
    sealed interface OnFigures extends Shot {
        Strike strike();

        /** Whether this result goes on to hits. */
        default boolean isEffective(Success success) {
            return success == Success.MAJOR;
        }
    }

    /** A volley, or one weapon by itself: a major success gives potential hits. */
    record AtFigures(List<Roll> dice, Die against, Strike strike) implements OnFigures {}

    /** A minor success hits a figure by lot, and a major one a figure of the sniper's choice. */
    record Sniping(List<Roll> dice, Die against, Strike strike) implements OnFigures {
        @Override
        public boolean suppresses(Success success) {
            return true;
        }

        @Override
        public boolean isEffective(Success success) {
            return success != Success.FAILURE;
        }
    }

    /** At a hidden unit, which is never hurt. */
    record AtCounter(List<Roll> dice, Die against) implements Shot {
        @Override
        public boolean suppresses(Success success) {
            return success == Success.MAJOR;
        }
    }

    /** Small arms and SAWs. */
    record SmallArmsAtVehicle(List<Roll> dice, Die against, Optional<Die> impact, int armourClass) implements Shot {
        private static final int THICKEST_PIERCED = 1;

        public boolean canPierce() {
            return impact.isPresent() && armourClass <= THICKEST_PIERCED;
        }

        /** After a major success: a wound result reaches the occupants, and a kill disables the vehicle too. */
        public Harm pierce(Dice thrown) {
            if (!canPierce()) {
                return Harm.NONE;
            }
            List<Integer> faces = thrown.roll(List.of(
                    Roll.of(impact.orElseThrow(), "Impact"), Roll.of(Penetration.armourDie(armourClass), "Armour")));
            return Harm.of(faces.get(0), Penetration.armourScore(faces.get(1), armourClass));
        }
    }

    /**
     * A heavy weapon or a missile.
     *
     * @param decoyed the guidance die that a decoy rolls against, if one meets the action's first missile
     */
    record AtVehicle(List<Roll> dice, Die against, Round round, Optional<Die> decoyed) implements Shot {
        @Override
        public boolean suppresses(Success success) {
            return false;
        }

        public boolean diverted(Dice thrown) {
            if (decoyed.isEmpty()) {
                return false;
            }
            List<Integer> faces = thrown.roll(List.of(Roll.of(Die.D8, "Decoy"), Roll.of(decoyed.get(), "Guidance")));
            return Success.beats(faces.get(0), faces.get(1));
        }
    }
}
