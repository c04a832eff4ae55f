package sg40k.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.stargrunt.Extra;

/** Mines, decoys or missile counters that were bought on top of the Warhammer list. */
public record ExtraDocument(
        String kind,
        String name,
        int count,
        BigDecimal points,
        @Nullable String unit,
        List<ModeDocument> charges,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, List<StepDocument>> working) {

    static ExtraDocument of(Extra extra, boolean explained) {
        Working working = Working.toWrite(explained);
        return new ExtraDocument(
                Json.key(extra.kind()),
                extra.name(),
                extra.count(),
                working.put("points", extra.points()),
                extra.unit().orElse(null),
                extra.charges().stream()
                        .map(charge -> ModeDocument.of(charge, explained))
                        .toList(),
                working.steps());
    }

    Extra toExtra() {
        return new Extra(
                Keys.parse(Extra.Kind.class, kind),
                name,
                count,
                new Working(working).get("points", points),
                charges.stream().map(ModeDocument::toMode).toList(),
                Optional.ofNullable(unit));
    }
}
