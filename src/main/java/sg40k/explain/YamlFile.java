package sg40k.explain;

import java.util.Optional;
import java.util.function.Function;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;

/** Reads YAML as nodes that know their places, and turns the library's failures into refusals. */
public record YamlFile(String name) {
    /** Where reading stopped, and where the part that was being read starts. */
    public record Fault(Place stop, Place start) {}

    /** Nothing if the text has only remarks. The code fence that a chat leaves around it is ignored. */
    public Optional<Node> read(String text, Function<Fault, Refusal> malformed) {
        try {
            return new Compose(LoadSettings.builder().build()).composeString(text.replaceAll("(?m)^```.*", ""));
        } catch (MarkedYamlEngineException broken) {
            Optional<Mark> stop = broken.getProblemMark();
            throw malformed.apply(
                    new Fault(place(stop), place(broken.getContextMark().or(() -> stop))));
        } catch (YamlEngineException unreadable) {
            throw Refusal.of(name, "this should be plain text, in YAML.");
        } catch (StackOverflowError tooDeep) {
            // The library recurses once for each level, and has no limit of its own.
            throw Refusal.of(name, "this is nested too deeply.");
        }
    }

    public Place place(Node node) {
        return place(node.getStartMark());
    }

    private Place place(Optional<Mark> mark) {
        return Place.at(name, mark.map(Mark::getLine).orElse(0) + 1);
    }
}
