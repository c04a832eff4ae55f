package sg40k.stargrunt.morale;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sg40k.dice.Dice;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.casualties.Salvage;
import sg40k.stargrunt.casualties.Treatment;
import sg40k.stargrunt.state.Affliction;
import sg40k.stargrunt.state.Condition;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Origin;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** A unit once an attack has sunk in, and the tests that it now owes. */
public record Aftermath(UnitState unit, List<Due> tests) {
    public static final int BAIL_OUT_THREAT = 3;
    private static final int SHRIEKER_THREAT = 2;

    public enum Attack {
        FIRE,
        /** Artillery, air attack, and grenades, which act as artillery. */
        BOMBARDMENT,
        /** Mines, traps and flames, which nobody is firing. */
        HAZARD
    }

    public Aftermath {
        tests = List.copyOf(tests);
    }

    /** Compares a unit before and after an attack. What cannot wait is rolled now: wrecked suits, missiles, a new leader. */
    public static Outcome<Aftermath> of(UnitState before, UnitState struck, Attack attack, Dice dice) {
        Steps steps = new Steps();
        UnitState after = steps.take(settle(before, struck, dice));
        if (!after.isInAction()) {
            return steps.end(new Aftermath(after, List.of()));
        }
        List<Due> tests = new ArrayList<>();
        if (attack != Attack.HAZARD && Panic.isDue(after, Panic.Cause.FIRED_ON)) {
            tests.add(new Due(Due.Kind.PANIC, after.id(), 0, Panic.Cause.FIRED_ON.words()));
        }
        boolean suppressed = struck.suppression() > before.suppression();
        if (!after.has(Trait.NO_CONFIDENCE)) {
            Threat.level(
                            after.nerve().motivation(),
                            threats(
                                    before,
                                    after,
                                    attack,
                                    suppressed,
                                    Succession.leaderFell(before, without(after, before))))
                    .ifPresent(level ->
                            tests.add(new Due(Due.Kind.CONFIDENCE, after.id(), level.value(), level.working())));
            if (poisoned(after) > poisoned(before)) {
                tests.add(new Due(Due.Kind.CONFIDENCE, after.id(), SHRIEKER_THREAT, "wounded by a shrieker"));
            }
            if (immobilised(after) > immobilised(before)) {
                tests.add(bailOut(after));
            }
        }
        return steps.end(new Aftermath(
                after.with(Status.EVER_SUPPRESSED, suppressed || after.is(Status.EVER_SUPPRESSED)), tests));
    }

    /** The rolls that follow any casualties at once, in close combat too. */
    public static Outcome<UnitState> settle(UnitState before, UnitState struck, Dice dice) {
        Steps steps = new Steps();
        UnitState after = steps.take(Treatment.suits(struck, dice));
        if (before.isInAction() && !after.isInAction()) {
            steps.say(after.label() + " has nobody left to fight.");
        }
        after = steps.take(Salvage.missiles(after, dice));
        return steps.end(Succession.leaderFell(before, after) ? steps.take(Succession.takeOver(after, dice)) : after);
    }

    /** The test that a vehicle's crew, and each unit riding in it, takes when it is immobilised. */
    public static Due bailOut(UnitState occupants) {
        return new Due(Due.Kind.BAIL_OUT, occupants.id(), BAIL_OUT_THREAT, "vehicle immobilised");
    }

    private static List<Threat> threats(
            UnitState before, UnitState after, Attack attack, boolean suppressed, boolean leaderFell) {
        List<Threat> threats = new ArrayList<>(
                Collections.nCopies(after.count(figure -> figure.condition() == Condition.WOUNDED), Threat.UNTREATED));
        int casualties = before.strength() - after.strength();
        Map.of(
                        Threat.FIRST_SUPPRESSION,
                        suppressed && !before.is(Status.EVER_SUPPRESSED),
                        Threat.CASUALTIES,
                        casualties > 0,
                        Threat.HEAVY_CASUALTIES,
                        casualties > after.strength(),
                        Threat.LEADER_LOST,
                        leaderFell,
                        Threat.BOMBARDED,
                        attack == Attack.BOMBARDMENT,
                        Threat.ABANDONED,
                        after.is(Status.ABANDONED_WOUNDED))
                .forEach((threat, applies) -> {
                    if (applies) {
                        threats.add(threat);
                    }
                });
        return threats;
    }

    // The unit as it would be had nobody taken over.
    private static UnitState without(UnitState after, UnitState before) {
        Optional<Origin> leader = before.leader().map(FigureState::origin);
        return after.withEachFigure(figure -> figure.asLeader(leader.equals(Optional.of(figure.origin()))));
    }

    private static int poisoned(UnitState unit) {
        return unit.count(figure -> figure.has(Affliction.SHRIEKER));
    }

    private static long immobilised(UnitState unit) {
        return unit.vehicles().stream()
                .filter(vehicle -> vehicle.isInAction() && vehicle.damage() == VehicleState.Damage.IMMOBILISED)
                .count();
    }
}
