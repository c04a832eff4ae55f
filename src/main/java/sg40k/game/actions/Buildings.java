package sg40k.game.actions;

import java.util.OptionalInt;
import sg40k.game.forms.Asker;
import sg40k.stargrunt.fire.Armoury;
import sg40k.stargrunt.fire.Building;
import sg40k.stargrunt.fire.Cover;
import sg40k.stargrunt.fire.Fire;
import sg40k.stargrunt.fire.Fired;
import sg40k.stargrunt.fire.Situation;
import sg40k.stargrunt.fire.Target;
import sg40k.stargrunt.morale.Aftermath;
import sg40k.stargrunt.state.UnitState;

/** Fire at a building. Only those inside it are kept; the building itself is marked on the table. */
final class Buildings {
    private static final int USUAL_SIZE = 3;
    private static final int LARGEST_SIZE = 10;

    private Buildings() {}

    static Action.Deed fireAt(Scene scene, Asker ask) {
        UnitState firer = scene.unit();
        Armoury armoury = Shooting.armoury(scene, firer);
        scene.keepHidden();
        ask.note("To fire at troops in a building, and not at its walls, give them hard cover.");
        Target building = ask.constant("building", "Building", Building.BRICK, Building::words)
                .target(
                        ask.number("size", "Its size, where a tank is 3", 1, LARGEST_SIZE, USUAL_SIZE),
                        ask.several(
                                "inside",
                                "Inside it",
                                scene.enemies(unit -> !unit.isVehicle()),
                                Asker::pick,
                                unit -> false));
        Shooting.Aimed aimed = Shooting.aim(
                ask,
                firer,
                armoury,
                building,
                Situation.at(Shooting.range(ask, firer, OptionalInt.empty()), Cover.OPEN));
        return dice -> {
            Fired fired = scene.take(Fire.resolve(firer, building, aimed.attack(), dice));
            scene.set(fired.firer());
            for (UnitState inside : scene.take(Building.survivors(fired.target()))) {
                if (!inside.equals(scene.unit(inside.id()))) {
                    Blows.land(scene, inside, Aftermath.Attack.FIRE, dice);
                }
            }
            if (fired.flame()) {
                Bursts.flame(scene, aimed.flammable(), dice);
            }
        };
    }
}
