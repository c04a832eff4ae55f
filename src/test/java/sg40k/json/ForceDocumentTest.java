package sg40k.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sg40k.convert.Lists;
import sg40k.explain.Refusal;
import sg40k.stargrunt.Effect;
import sg40k.stargrunt.Figure;
import sg40k.stargrunt.Force;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.Trait;
import sg40k.testing.Schemas;

class ForceDocumentTest {
    private final Force force = Lists.everyKindOfThing();

    @Test
    void withItsWorkingItGivesTheSameForceBack() {
        assertThat(read(write(force, true))).isEqualTo(force);
    }

    @Test
    void withoutItsWorkingItKeepsEveryValue() {
        String plain = write(force, false);
        assertThat(plain).doesNotContain("\"working\"", "list.txt");
        assertThat(write(read(plain), false)).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itFitsItsSchema(boolean explained) {
        String json = write(force, explained);
        Schemas.assertValid("force", json);
        assertThat(Schemas.faults("force", json.replace("\"D10\"", "\"D20\""))).isNotEmpty();
    }

    @Test
    void theSchemaKnowsEveryEffectMarkTraitAndHouseRule() throws IOException {
        JsonNode schema = new ObjectMapper()
                .readTree(Path.of("docs/schema/force.schema.json").toFile());
        assertThat(schema.at("/$defs/effect/enum"))
                .extracting(JsonNode::asText)
                .isEqualTo(Keys.of(List.of(Effect.values())));
        assertThat(schema.at("/$defs/figure/properties/marks/items/enum"))
                .extracting(JsonNode::asText)
                .isEqualTo(Keys.of(List.of(Figure.Mark.values())));
        assertThat(schema.at("/$defs/unit/properties/traits/items/enum"))
                .extracting(JsonNode::asText)
                .isEqualTo(Keys.of(List.of(Trait.values())));
        assertThat(HouseRule.values())
                .allSatisfy(rule -> assertThat(schema.at("/properties/houseRules/properties/" + rule.key() + "/enum"))
                        .extracting(JsonNode::asText)
                        .contains(rule.value()));
    }

    @Test
    void aDamagedDocumentIsRefused() {
        String json = write(force, false);
        assertThat(List.of(
                        json.substring(0, 500),
                        json.replace("sg40k-force/1", "sg40k-force/2"),
                        json.replace("\"modes\"", "\"other\""),
                        json.replace("\"squad\"", "\"mob\""),
                        "null"))
                .allSatisfy(damaged -> assertThatThrownBy(() -> read(damaged)).isInstanceOf(Refusal.class));
    }

    private static String write(Force force, boolean explained) {
        return Json.pretty(ForceDocument.of(force, explained));
    }

    private static Force read(String json) {
        return JsonReader.read(json, ForceDocument.class, "the force").toForce();
    }
}
