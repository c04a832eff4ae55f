package sg40k.lists.typed;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import sg40k.codex.VehicleEntry;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.phrases.Variants;
import sg40k.lists.typed.tokens.Line;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Rule;

/** Reads what a line says that figures are, and what they ride. */
record Traits(Context context, Line line, Entry entry, Outfit outfit) {
    /** Takes a rank or rule, or with "not" takes it away. Says whether the phrase was one. */
    boolean take(Phrase phrase, boolean removing) {
        switch (phrase.sort()) {
            case LEADER -> outfit.leader = Optional.of(!removing);
            case CHARACTER -> outfit.character = Optional.of(!removing);
            case LEVEL -> outfit.mastery = OptionalInt.of(context.checked(line, entry.name(), phrase.count()));
            case PSYKER -> {
                outfit.psyker = !removing;
                outfit.mastery = removing ? OptionalInt.of(0) : outfit.mastery;
            }
            case ON -> {
                outfit.dismounted |= removing;
                return removing;
            }
            default -> {
                Optional<Rule> rule = Arrays.stream(Rule.values())
                        .filter(one -> Sort.of(one) == phrase.sort())
                        .findFirst();
                rule.ifPresent(one -> outfit.rules.put(one, !removing));
                return rule.isPresent();
            }
        }
        return true;
    }

    /** A name after "on": a beast to ride, or a bike. Says whether it was either. */
    boolean ride(Phrase phrase) {
        Faction faction = entry.faction();
        boolean beast =
                phrase.is(Sort.QUOTED) || context.codex.role(phrase.name(), faction) == sg40k.codex.Entry.Role.MOUNT;
        Optional<VehicleEntry> bike = context.codex
                .vehicle(phrase.name(), faction)
                .or(() -> context.codex
                        .unit(phrase.name(), faction)
                        .flatMap(unit -> unit.ordinary().vehicle()))
                .filter(Gear::isBike);
        if (bike.isPresent() && !beast) {
            outfit.bike = bike;
            return true;
        }
        Optional<Profile> mount = context.codex.profile(phrase.name(), faction).map(Variants::plain);
        outfit.mount = mount.or(() -> outfit.mount);
        return mount.isPresent();
    }
}
