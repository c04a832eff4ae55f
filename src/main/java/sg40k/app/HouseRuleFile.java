package sg40k.app;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.wh40k.ArmyList.Setting;

/** Reads a house-rule file: YAML, with one {@code key: value} on each line. The conversion checks what it sets. */
final class HouseRuleFile {
    /** Far more than seven keys and their remarks need. */
    private static final int LONGEST = 20_000;
    /** The YAML library recurses on nested brackets, which no house rule has. */
    private static final int MOST_BRACKETS = 100;

    private static final String SHAPE =
            "each line should be a key, a colon, a space and a value, such as \"preset: balanced\"";

    private HouseRuleFile() {}

    static List<Setting> read(String fileName, String text) {
        if (text.isBlank()) {
            throw Refusal.of(fileName, "the file is empty");
        }
        if (text.length() > LONGEST
                || text.chars().filter(one -> one == '[' || one == '{').count() > MOST_BRACKETS) {
            throw Refusal.of(fileName, "this is too long for a house-rule file, where " + SHAPE);
        }
        Optional<Node> root = compose(fileName, plain(text));
        if (root.isEmpty()) {
            return List.of();
        }
        if (!(root.get() instanceof MappingNode mapping)) {
            throw Refusal.at(place(fileName, root.get().getStartMark()), SHAPE);
        }
        return mapping.getValue().stream()
                .map(entry -> setting(fileName, entry))
                .toList();
    }

    /** Undoes what a word processor or a hurried hand does, and YAML would refuse. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\h", " ")
                .replaceAll("(?m)^```.*|(?<=\\w)[.;] *$", "")
                .replaceAll("[“”‘’]", "\"")
                .replaceAll("(?m)^ +", "")
                .replaceAll("(?m)^([\\w -]+):(?=\\w)", "$1: ");
    }

    private static Optional<Node> compose(String fileName, String text) {
        try {
            return new Compose(LoadSettings.builder().build()).composeString(text);
        } catch (MarkedYamlEngineException malformed) {
            throw Refusal.at(place(fileName, malformed.getContextMark().or(malformed::getProblemMark)), SHAPE);
        } catch (YamlEngineException unreadable) {
            throw Refusal.of(fileName, SHAPE);
        }
    }

    private static Setting setting(String fileName, NodeTuple entry) {
        Place place = place(fileName, entry.getKeyNode().getStartMark());
        if (entry.getKeyNode() instanceof ScalarNode key && entry.getValueNode() instanceof ScalarNode value) {
            return new Setting(key.getValue(), value.getValue(), place);
        }
        throw Refusal.at(place, SHAPE);
    }

    private static Place place(String fileName, Optional<Mark> mark) {
        return Place.at(fileName, mark.map(Mark::getLine).orElse(0) + 1);
    }
}
