package sg40k.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import sg40k.dice.Die;
import sg40k.stargrunt.WeaponClass;

class JsonTest {
    public record Sample(
            @JsonProperty("class") WeaponClass kind,
            Die die,
            BigDecimal points,
            Optional<String> title,
            OptionalInt line,
            Map<String, List<Boolean>> flags,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String working) {}

    @Test
    void writesEachKindOfValue() {
        Sample sample = new Sample(
                WeaponClass.SMALL_ARM,
                Die.D8,
                new BigDecimal("300.0"),
                Optional.of("\"é\"\u001b"),
                OptionalInt.empty(),
                Map.of("on", List.of(true)),
                null);
        assertThat(Json.line(sample)).isEqualTo("""
                {"class":"small-arm","die":"D8","points":300,"title":"\\"é\\"\\u001B","line":null,"flags":{"on":[true]}}""");
    }
}
