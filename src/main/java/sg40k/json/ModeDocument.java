package sg40k.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.dice.Die;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Firepower;
import sg40k.stargrunt.Mode;
import sg40k.stargrunt.WeaponClass;

/** One mode or kind of ammunition of a weapon, or the charge of a mine. */
public record ModeDocument(
        String name,
        @JsonProperty("class") String weaponClass,
        @Nullable String firepower,
        int firepowerBonus,
        @Nullable Die impact,
        boolean close,
        @Nullable Integer size,
        @Nullable String area,
        @Nullable Integer missiles,
        @Nullable Integer strength,
        List<String> effects,
        boolean blank,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, List<StepDocument>> working) {

    static ModeDocument of(Mode mode, boolean explained) {
        Working working = Working.toWrite(explained);
        return new ModeDocument(
                mode.name(),
                Json.key(working.put("class", mode.weaponClass())),
                working.put("firepower", mode.firepower()).map(Firepower::words).orElse(null),
                mode.firepowerBonus(),
                working.put("impact", mode.impact()).orElse(null),
                working.put("close", mode.close()),
                working.put("size", mode.size()).orElse(null),
                mode.area().orElse(null),
                working.put("missiles", mode.missiles()).orElse(null),
                Parts.orNull(mode.strength()),
                Keys.of(mode.effects()),
                mode.blank(),
                working.steps());
    }

    Mode toMode() {
        Working steps = new Working(working);
        return new Mode(
                name,
                steps.get("class", Keys.parse(WeaponClass.class, weaponClass)),
                steps.find("firepower", firepower == null ? null : Firepower.parse(firepower)),
                firepowerBonus,
                steps.find("impact", impact),
                steps.get("close", close),
                steps.find("size", size),
                Optional.ofNullable(area),
                steps.find("missiles", missiles),
                Parts.optional(strength),
                Keys.parse(Effect.class, effects),
                blank);
    }
}
