package sg40k.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Die;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.hazards.Blast;

/** A shell, grenade or cloud in a game's documents. */
public record BlastDocument(
        String name, @Nullable String impact, @Nullable String vehicleImpact, Integer size, List<String> effects) {
    static BlastDocument of(Blast blast) {
        return new BlastDocument(
                blast.name(),
                Keys.orNull(blast.impact()),
                Keys.orNull(blast.vehicleImpact()),
                blast.size(),
                Keys.of(blast.effects()));
    }

    Blast toBlast() {
        return new Blast(
                name,
                Keys.maybe(Die.class, impact),
                Keys.maybe(Die.class, vehicleImpact),
                size,
                Parts.each(effects, effect -> Keys.parse(Effect.class, effect)));
    }
}
