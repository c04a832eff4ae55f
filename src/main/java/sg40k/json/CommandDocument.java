package sg40k.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sg40k.stargrunt.Command;

/** The chain of command. Units are named by their ids. */
public record CommandDocument(
        String level,
        @Nullable String commander,
        List<String> companyLevel,
        List<Platoon> platoons,
        Map<String, String> attachments,
        List<String> breaches,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, List<StepDocument>> working) {

    public record Platoon(String name, @Nullable String leader, List<String> units) {}

    static CommandDocument of(Command command, boolean explained) {
        Working working = Working.toWrite(explained);
        return new CommandDocument(
                Json.key(working.put("level", command.level())),
                command.commander().orElse(null),
                command.companyLevel(),
                command.platoons().stream()
                        .map(platoon ->
                                new Platoon(platoon.name(), platoon.leader().orElse(null), platoon.units()))
                        .toList(),
                command.attachments(),
                command.breaches(),
                working.steps());
    }

    Command toCommand() {
        return new Command(
                new Working(working).get("level", Keys.parse(Command.Level.class, level)),
                Optional.ofNullable(commander),
                platoons.stream()
                        .map(platoon -> new Command.Platoon(
                                platoon.name(), Optional.ofNullable(platoon.leader()), platoon.units()))
                        .toList(),
                companyLevel,
                attachments,
                breaches);
    }
}
