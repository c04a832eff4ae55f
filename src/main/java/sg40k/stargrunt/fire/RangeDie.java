package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sg40k.dice.Die;
import sg40k.explain.Words;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;

/** The range die against a target as it stands, with the shifts that made it. */
record RangeDie(int band, int bands, List<Shift> shifts) {
    record Shift(int steps, String reason) {}

    /** @param ignoresShelter whether cover and position leave the die as it is */
    static RangeDie atFigures(int band, UnitState target, Situation situation, boolean ignoresShelter) {
        List<Shift> shifts = new ArrayList<>();
        if (!ignoresShelter) {
            addCover(shifts, situation);
            if (target.is(Status.IN_POSITION)) {
                shifts.add(new Shift(1, "a target in position"));
            }
        }
        if (target.isIndependent() && !target.is(Status.HIDDEN)) {
            shifts.add(new Shift(1, "a lone figure"));
        }
        return of(band, target, situation, shifts);
    }

    static RangeDie atVehicle(int band, UnitState target, Situation situation) {
        List<Shift> shifts = new ArrayList<>();
        addCover(shifts, situation);
        return of(band, target, situation, shifts);
    }

    private static void addCover(List<Shift> shifts, Situation situation) {
        if (situation.cover() != Cover.OPEN) {
            shifts.add(new Shift(
                    situation.cover().shift(), "a target " + situation.cover().words()));
        }
    }

    private static RangeDie of(int band, UnitState target, Situation situation, List<Shift> shifts) {
        if (target.is(Status.TRAVELLING)) {
            shifts.add(new Shift(-1, "a target in travel column"));
        }
        return new RangeDie(band, Range.bands(situation.inches(), band), shifts);
    }

    /** Nothing, if there is no shot. */
    Optional<Die> die() {
        return Range.die(bands, shift());
    }

    private int shift() {
        int steps = 0;
        for (Shift shift : shifts) {
            steps += shift.steps();
        }
        return steps;
    }

    Option refusal(String name) {
        int reach = Range.longest(band, shift());
        return new Option.Impossible(name, "out of effective range (at most " + reach + "\" at this target)", reach);
    }

    /** Such as "Range band 2, at 8" a band, up one for a lone figure: D8." */
    String working() {
        StringBuilder words = new StringBuilder("Range band " + bands + ", at " + band + "\" a band");
        for (Shift shift : shifts) {
            words.append(shift.steps() > 0 ? ", up " : ", down ")
                    .append(Words.number(Math.abs(shift.steps())))
                    .append(" for ")
                    .append(shift.reason());
        }
        return words + ": " + die().orElseThrow() + ".";
    }
}
