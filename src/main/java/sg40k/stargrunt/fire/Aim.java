package sg40k.stargrunt.fire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sg40k.dice.Die;
import sg40k.dice.Roll;
import sg40k.stargrunt.Confidence;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.HouseRules;
import sg40k.stargrunt.WeaponClass;
import sg40k.stargrunt.state.Copies;
import sg40k.stargrunt.state.FigureState;
import sg40k.stargrunt.state.Status;
import sg40k.stargrunt.state.UnitState;
import sg40k.stargrunt.state.VehicleState;

/** Settles which procedure, and which dice, a salvo uses against one target. */
record Aim(UnitState firer, UnitState target, Situation situation, HouseRules rules) {
    /** Why nothing at all can be fired at the target. */
    Optional<String> obstacle() {
        if (target.is(Status.OFF_TABLE) || target.is(Status.ELIMINATED)) {
            return Optional.of("the target is not on the table");
        }
        if (target.aboard().isPresent()) {
            return Optional.of("the target is inside a vehicle");
        }
        boolean anyLeft = target.isVehicle()
                ? target.vehicles().stream().anyMatch(vehicle -> !vehicle.isKnockedOut())
                : target.figures().stream().anyMatch(FigureState::isLiving);
        return anyLeft ? Optional.empty() : Optional.of("nothing is left of the target");
    }

    boolean isClose() {
        return Range.bands(situation.inches(), Range.band(firer.quality())) == 1;
    }

    /** Nobody knows what a counter hides, so it is fired at as infantry is. */
    boolean isAtVehicle() {
        return target.isVehicle() && !target.is(Status.HIDDEN);
    }

    /** The vehicle picked, or else the first in action, or else the first that is not a wreck. */
    static int vehicleAimedAt(UnitState target, Situation situation) {
        List<VehicleState> vehicles = target.vehicles();
        List<Integer> standing = IntStream.range(0, vehicles.size())
                .filter(place -> !vehicles.get(place).isKnockedOut())
                .boxed()
                .toList();
        int pick = situation.pick().orElse(-1);
        return standing.contains(pick)
                ? pick
                : standing.stream()
                        .filter(place -> vehicles.get(place).isInAction())
                        .findFirst()
                        .orElse(standing.get(0));
    }

    Option with(Salvo salvo) {
        Gun gun = salvo.main();
        if (gun.isClose() && !isClose()) {
            int reach = Range.band(firer.quality());
            return new Option.Impossible(
                    salvo.name(), "out of effective range (a close weapon, which reaches " + reach + "\")", reach);
        }
        if (!isAtVehicle()) {
            return atFigures(salvo);
        }
        VehicleState vehicle = target.vehicles().get(vehicleAimedAt(target, situation));
        if (gun.mode().has(Effect.HELLFIRE) || gun.mode().has(Effect.SHRIEKER)) {
            return refuse(salvo, "harms only the living");
        }
        return gun.isHeavy() && gun.isSupport() ? heavyAtVehicle(salvo, vehicle) : smallArmsAtVehicle(salvo, vehicle);
    }

    private Option atFigures(Salvo salvo) {
        Gun gun = salvo.main();
        Optional<Strike> hit = Strike.of(gun.mode(), situation.cover().shift(), gun.isHeavy(), rules);
        if (hit.isEmpty()) {
            return refuse(salvo, "has no impact, so it harms nobody");
        }
        Strike strike = hit.get();
        boolean hidden = target.is(Status.HIDDEN);
        if (strike.isPoison() && !hidden && target.figures().stream().allMatch(Aim::isProofAgainstPoison)) {
            return refuse(salvo, "harms only the living");
        }
        RangeDie range = RangeDie.atFigures(band(gun), target, situation, strike.is(Effect.DEATH_SPINNER));
        if (range.die().isEmpty()) {
            return range.refusal(salvo.name());
        }
        List<Roll> dice = withQuality(salvo.firepower());
        Die against = range.die().get();
        if (hidden) {
            String rule = "Only a major success counts: it turns the counter up and suppresses the unit.";
            return attack(salvo, new Shot.AtCounter(dice, against), range.working(), rule);
        }
        Shot shot = Armoury.snipes(firer, gun)
                ? new Shot.Sniping(dice, against, strike)
                : new Shot.AtFigures(dice, against, strike);
        return attack(salvo, shot, range.working(), strike.words());
    }

    private static boolean isProofAgainstPoison(FigureState figure) {
        return !figure.isLiving() || figure.figure().is(Figure.Mark.UNLIVING);
    }

    private int band(Gun gun) {
        if (Armoury.snipes(firer, gun)) {
            return Range.sniperBand(firer.quality());
        }
        return gun.isHeavy() && !gun.isClose() ? Range.HEAVY_BAND : Range.band(firer.quality());
    }

    private Option smallArmsAtVehicle(Salvo salvo, VehicleState vehicle) {
        RangeDie range = RangeDie.atVehicle(band(salvo.main()), target, situation);
        if (range.die().isEmpty()) {
            return range.refusal(salvo.name());
        }
        int armourClass = situation.face().armourClass(vehicle.vehicle());
        Shot.SmallArmsAtVehicle shot = new Shot.SmallArmsAtVehicle(
                withQuality(salvo.firepower()), range.die().get(), salvo.main().impact(), armourClass);
        String rule = shot.canPierce()
                ? "A major success earns one roll of impact " + shot.impact().orElseThrow() + " against armour "
                        + Penetration.armourDie(armourClass) + "."
                : "It cannot pierce armour class " + armourClass + ", and can only suppress.";
        return attack(salvo, shot, range.working(), rule);
    }

    private Option heavyAtVehicle(Salvo salvo, VehicleState vehicle) {
        Gun gun = salvo.main();
        if (gun.impact().isEmpty()) {
            return refuse(salvo, "has no impact, so it cannot harm a vehicle");
        }
        int size = gun.mode().size().map(given -> given.value()).orElse(1);
        Round round =
                Round.of(gun.impact().get(), size, gun.mode().strength(), vehicle.vehicle(), situation.face(), rules);
        if (gun.mode().is(WeaponClass.MISSILE)) {
            return missileAtVehicle(salvo, vehicle, round);
        }
        int band = gun.isClose()
                ? band(gun)
                : Range.heavyBand(vehicle.vehicle().size().value());
        RangeDie range = RangeDie.atVehicle(band, target, situation);
        if (range.die().isEmpty()) {
            return range.refusal(salvo.name());
        }
        List<Roll> dice = withQuality(List.of(Roll.of(gun.fireControl(), "Fire control")));
        Shot shot = new Shot.AtVehicle(dice, range.die().get(), round, Optional.empty());
        return attack(salvo, shot, range.working(), round.words());
    }

    private Option missileAtVehicle(Salvo salvo, VehicleState vehicle, Round round) {
        Die guidance = salvo.main().fireControl();
        boolean covered = situation.cover() != Cover.OPEN;
        Die ecm = vehicle.vehicle().ecm().value().shift(covered ? 1 : 0);
        boolean decoy = hasDecoyReady(vehicle) || situation.emplacedDecoy();
        Shot shot = new Shot.AtVehicle(
                withQuality(List.of(Roll.of(guidance, "Guidance"))),
                ecm,
                round,
                decoy ? Optional.of(guidance) : Optional.empty());
        String working = "At any range a missile rolls against ECM "
                + vehicle.vehicle().ecm().value()
                + (covered ? ", up one for cover: " + ecm : "") + "."
                + (decoy ? " A decoy may divert the first." : "");
        return attack(salvo, shot, working, round.words());
    }

    static boolean hasDecoyReady(VehicleState vehicle) {
        return vehicle.vehicle().decoyLauncher()
                && vehicle.canFire()
                && !vehicle.has(VehicleState.Mark.DECOY_SPENT)
                && !vehicle.has(VehicleState.Mark.DECOY_TRIED);
    }

    private List<Roll> withQuality(List<Roll> others) {
        return Copies.joined(List.of(Roll.of(firer.quality(), "Quality")), others);
    }

    private Option attack(Salvo salvo, Shot shot, String toHit, String effect) {
        List<String> working = new ArrayList<>(salvo.working());
        working.add(toHit);
        working.add(effect);
        if (salvo.main().mode().has(Effect.OVERFLIGHT)) {
            working.add(Effect.OVERFLIGHT.rule());
        }
        if (firer.confidence() == Confidence.BROKEN) {
            working.add("A broken unit fires only at a unit that has fired at it.");
        }
        boolean bySniper = Armoury.snipes(firer, salvo.main());
        return new Option.Attack(salvo.name(), shot, salvo.times(), bySniper, salvo.guns(), situation, working);
    }

    private static Option refuse(Salvo salvo, String reason) {
        return new Option.Impossible(salvo.name(), reason);
    }
}
