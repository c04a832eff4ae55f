package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import sg40k.dice.Dice;
import sg40k.dice.Roll;
import sg40k.explain.Words;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.WeaponClass;
import sg40k.stargrunt.state.Copies;
import sg40k.stargrunt.state.Outcome;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.Steps;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** Rolls one fire action, as {@link Armoury} has offered it. */
public final class Fire {
    /** One multiple opposed roll. */
    private record Thrown(Success success, int quality, int total) {}

    private final Option.Attack attack;
    private final Dice dice;
    private final Steps steps = new Steps();
    private final List<Thrown> thrown = new ArrayList<>();
    private Target target;
    private boolean emplacedDecoySpent;

    private Fire(Option.Attack attack, Target target, Dice dice) {
        this.attack = attack;
        this.target = target;
        this.dice = dice;
    }

    public static Outcome<Fired> resolve(UnitState firer, Target target, Option.Attack attack, Dice dice) {
        return new Fire(attack, target, dice).by(firer);
    }

    /** The suppression markers that an action earns, if so many of its rolls earn one. Snipers cause one at most. */
    public static int markers(Option.Attack attack, UnitState target, int earned) {
        if (attack.situation().defensive()) {
            return 0;
        }
        int markers = attack.bySniper() ? Math.min(1, earned) : earned;
        return target.is(Status.TRAVELLING) ? Math.max(1, markers) : markers;
    }

    private Outcome<Fired> by(UnitState firer) {
        steps.say(firer.label() + " fires at " + target.unit().label() + ": " + attack.name() + ".");
        attack.working().forEach(steps::say);
        Shot shot = attack.shot();
        if (shot instanceof Shot.AtFigures volley) {
            atFigures(volley);
        } else if (shot instanceof Shot.Sniping sniping) {
            snipe(sniping);
        } else if (shot instanceof Shot.SmallArmsAtVehicle smallArms) {
            pepper(smallArms);
        } else if (shot instanceof Shot.AtVehicle heavy) {
            atVehicle(heavy);
        } else {
            atCounter();
        }
        suppress();
        UnitState spent = revealed(Guns.spend(firer, attack.guns()));
        boolean flame = attack.guns().stream().anyMatch(gun -> gun.mode().has(Effect.FLAME));
        return steps.end(new Fired(spent, target, flame, emplacedDecoySpent));
    }

    private Outcome<Thrown> roll(int number, Dice own) {
        Shot shot = attack.shot();
        boolean guided =
                shot instanceof Shot.AtVehicle && attack.guns().get(0).mode().is(WeaponClass.MISSILE);
        ToldDice told = new ToldDice(own, attack.times() == 1 ? "To hit" : "Shot " + number);
        List<Integer> faces = told.roll(Copies.plus(shot.dice(), Roll.of(shot.against(), guided ? "ECM" : "Range")));
        List<Integer> firers = faces.subList(0, shot.dice().size());
        Success success = Success.of(firers, faces.get(firers.size()));
        int total = firers.stream().mapToInt(Integer::intValue).sum();
        return Outcome.of(new Thrown(success, firers.get(0), total), told.sentence(success.words()));
    }

    private List<Success> rollAll(int times) {
        List<Integer> shots = IntStream.rangeClosed(1, times).boxed().toList();
        thrown.addAll(steps.take(Outcome.together(shots, dice, this::roll)));
        return thrown.stream().map(Thrown::success).toList();
    }

    private void atFigures(Shot.AtFigures shot) {
        rollAll(attack.times());
        List<Integer> totals = thrown.stream()
                .filter(result -> result.success() == Success.MAJOR)
                .map(Thrown::total)
                .toList();
        int hits = steps.take(Outcome.together(totals, dice, this::potentialHits)).stream()
                .mapToInt(Integer::intValue)
                .sum();
        take(Hits.draw(target.unit(), hits, shot.strike(), dice));
    }

    private Outcome<Integer> potentialHits(int total, Dice own) {
        int sides = attack.shot().against().sides();
        PotentialHits potential = PotentialHits.of(total, attack.shot().against());
        int hits = potential.whole();
        String step = "A total of " + total + " divided by " + sides + " is " + hits;
        if (potential.remainder() > 0) {
            int face = own.roll(attack.shot().against(), "One more hit on " + potential.remainder() + " or less");
            hits = potential.with(face);
            step += " with " + potential.remainder() + " over, and the range die rolls " + face;
        }
        return Outcome.of(hits, step + ": " + Words.count(hits, "hit") + ".");
    }

    private void snipe(Shot.Sniping shot) {
        List<Success> results = rollAll(attack.times());
        List<Hits.Hit> hits = new ArrayList<>();
        for (int place :
                Hits.chosen(target.unit(), attack.situation().pick(), Collections.frequency(results, Success.MAJOR))) {
            hits.add(new Hits.Hit(place, shot.strike()));
        }
        hits.addAll(Hits.draw(target.unit(), Collections.frequency(results, Success.MINOR), shot.strike(), dice));
        take(hits);
    }

    private void take(List<Hits.Hit> hits) {
        target = target.with(steps.take(Hits.take(target.unit(), hits, dice)));
    }

    private void atCounter() {
        if (rollAll(attack.times()).contains(Success.MAJOR)) {
            target = target.with(target.unit().with(Status.DETECTED, true));
            steps.say("The counter is turned up.");
        }
    }

    private void pepper(Shot.SmallArmsAtVehicle shot) {
        int place = Aim.vehicleAimedAt(target.unit(), attack.situation());
        for (Success success : rollAll(attack.times())) {
            if (success == Success.MAJOR && shot.canPierce()) {
                target = steps.take(VehicleHits.pepper(target, place, shot, dice));
            }
        }
    }

    private void atVehicle(Shot.AtVehicle shot) {
        int place = Aim.vehicleAimedAt(target.unit(), attack.situation());
        int diverted = shot.decoyed().isPresent() && decoy(shot, place) ? 1 : 0;
        List<Success> hits = rollAll(attack.times() - diverted);
        target = steps.take(VehicleHits.take(target, place, shot.round(), hits, dice));
    }

    private boolean decoy(Shot.AtVehicle shot, int place) {
        VehicleState vehicle = target.unit().vehicles().get(place);
        ToldDice told = new ToldDice(dice, vehicle.name());
        boolean diverted = shot.diverted(told);
        steps.say(told.sentence(diverted ? "a missile is diverted, and the decoy is spent" : "the decoy fails"));
        if (Aim.hasDecoyReady(vehicle)) {
            VehicleState tried =
                    vehicle.with(VehicleState.Mark.DECOY_TRIED, true).with(VehicleState.Mark.DECOY_SPENT, diverted);
            target = target.with(target.unit().withVehicle(place, tried));
        } else {
            emplacedDecoySpent = diverted;
        }
        return diverted;
    }

    private void suppress() {
        int earned = (int) thrown.stream()
                .filter(result -> attack.shot().suppresses(result.success()))
                .count();
        for (int left = markers(attack, target.unit(), earned);
                left > 0 && target.unit().isInAction();
                left--) {
            int before = target.unit().suppression();
            target = target.with(steps.take(target.unit().suppress()));
            if (target.unit().suppression() == before) {
                return;
            }
        }
    }

    private UnitState revealed(UnitState firer) {
        boolean unseen = attack.bySniper() && thrown.stream().noneMatch(result -> result.quality() == 1);
        if (!firer.is(Status.HIDDEN) || unseen) {
            return firer;
        }
        steps.say(firer.label() + " is revealed.");
        return firer.with(Status.HIDDEN, false).with(Status.DETECTED, false);
    }
}
