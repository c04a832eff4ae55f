package sg40k.sheets;

import static sg40k.dice.Die.D10;
import static sg40k.dice.Die.D12;
import static sg40k.dice.Die.D4;
import static sg40k.dice.Die.D6;
import static sg40k.dice.Die.D8;
import static sg40k.testing.Forces.figures;
import static sg40k.testing.Forces.heavy;
import static sg40k.testing.Forces.missile;
import static sg40k.testing.Forces.saw;
import static sg40k.testing.Forces.smallArm;
import static sg40k.testing.Forces.unit;
import static sg40k.testing.Forces.vehicle;
import static sg40k.testing.Forces.weapon;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import sg40k.explain.Derived;
import sg40k.stargrunt.Command;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Extra;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.Trait;
import sg40k.stargrunt.Unit;
import sg40k.stargrunt.WeaponClass;
import sg40k.testing.Forces;
import sg40k.testing.Forces.UnitBuilder;

/** Forces made to try the sheets. */
final class Samples {
    static final String MARKUP = "<script>alert(1)</script> & ${x} \"q\" </head>";
    static final String SCRIPTS = "Légion Ωμέγα Стража";
    static final String LONG = "W".repeat(100);

    private Samples() {}

    static UnitBuilder rifles(String name) {
        return unit(name, D8, 2)
                .points(300)
                .traits(Trait.SHAKEN_RULE)
                .with(
                        figures(1, D12)
                                .named("Sergeant")
                                .leader()
                                .shift(4)
                                .with(weapon("Sabre", WeaponClass.CLOSE_COMBAT).shift(2)),
                        figures(7, D12).shift(1).with(smallArm("Rifle", 2, D8).bonus(1)),
                        figures(1, D12).with(saw("Flamer", D6, D8).close().effects(Effect.FLAME)),
                        figures(1, D12).with(missile("Launcher", D10, D12).crewServed()));
    }

    static UnitBuilder conscripts(String name) {
        return unit(name, D6, 2)
                .with(
                        figures(1, D6)
                                .named("Sergeant")
                                .leader()
                                .with(smallArm("Pistol", 2, D6).close()),
                        figures(8, D6).with(smallArm("Rifle", 2, D6)),
                        figures(1, D6).with(heavy("Cannon", D8, D12).crewServed()));
    }

    /** A company with one of nearly everything. */
    static Force company() {
        return Forces.force(
                        "Task Force Heron",
                        unit("Captain", D12, 1)
                                .kind(Unit.Kind.CHARACTER)
                                .points(115)
                                .with(figures(1, D12)
                                        .named("Captain")
                                        .wounds(3)
                                        .save("Field", 4)
                                        .psyker(2, "Gate")
                                        .with(smallArm("Pistol", 2, D8).close().shift(2))),
                        rifles("First Rifles"),
                        rifles("Second Rifles").jump().notes("Hates Orks"),
                        unit("Tank", D6, 2)
                                .points(200)
                                .with(vehicle("Battle Tank", 4, 3, 2)
                                        .transport(5)
                                        .with(
                                                heavy("Cannon", D12, D12)
                                                        .size(2)
                                                        .mount("turret"),
                                                weapon("Mystery Gun", WeaponClass.HEAVY)
                                                        .blank())))
                .command(new Command(
                        Forces.given(Command.Level.COMPANY),
                        Optional.of("u1"),
                        List.of(new Command.Platoon("1st Platoon", Optional.empty(), List.of("u2", "u3"))),
                        List.of("u4"),
                        Map.of("u1", "u2"),
                        List.of("1st Platoon has no leader.")))
                .houseRules(HouseRule.HEAVY_KILLS)
                .extras(new Extra(
                        Extra.Kind.MINE,
                        "Frag mine counter",
                        2,
                        Derived.of(BigDecimal.valueOf(200), "50 times the grenade's cost"),
                        List.of(weapon("Frag", WeaponClass.GRENADE).impact(D6).mode()),
                        Optional.empty()))
                .build();
    }

    /** Whatever might clip, split or be mistaken for markup. */
    static Force awkward() {
        String[] items = IntStream.rangeClosed(1, 12)
                .mapToObj(at -> "Relic number " + at)
                .toArray(String[]::new);
        return Forces.force(
                        LONG,
                        unit(MARKUP, D4, 3)
                                .kind(Unit.Kind.CHARACTER)
                                .with(figures(1, D4).named(MARKUP).wounds(40).wargear(items)),
                        rifles(SCRIPTS),
                        unit(LONG, D10, 1)
                                .jump()
                                .notes(LONG + LONG)
                                .with(figures(40, D8).named(LONG).with(smallArm(LONG, 0.5, D4))),
                        unit("Swarm", D6, 3)
                                .with(figures(40, D4)
                                        .wounds(3)
                                        .with(smallArm("Spitter", 3, D10).effects(Effect.RECHARGE))))
                .build();
    }

    /** One card that is taller than a page. */
    static Force tall() {
        UnitBuilder host = unit("Endless Host", D8, 2);
        for (int kind = 1; kind <= 60; kind++) {
            host.with(figures(1, D8).named("Kind" + kind + "x").with(saw("Gun" + kind + "x", D6, D8)));
        }
        return Forces.force("Tall", host, rifles("Rearguard")).build();
    }
}
