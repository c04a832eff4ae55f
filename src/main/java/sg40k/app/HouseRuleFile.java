package sg40k.app;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.explain.YamlFile;
import sg40k.wh40k.ArmyList.Setting;

/** Reads a house-rule file: YAML, with one {@code key: value} on each line. The conversion checks what it sets. */
final class HouseRuleFile {
    /** Far more than seven keys and their remarks need. */
    private static final int LONGEST = 20_000;

    private static final String SHAPE =
            "each line should be a key, a colon, a space and a value, such as \"preset: balanced\"";

    private HouseRuleFile() {}

    static List<Setting> read(String fileName, String text) {
        if (text.isBlank()) {
            throw Refusal.of(fileName, "the file is empty");
        }
        if (text.length() > LONGEST) {
            throw Refusal.of(fileName, "this is too long for a house-rule file, where " + SHAPE);
        }
        YamlFile file = new YamlFile(fileName);
        Optional<Node> root = file.read(plain(text), fault -> Refusal.at(fault.start(), SHAPE));
        if (root.isEmpty()) {
            return List.of();
        }
        if (!(root.get() instanceof MappingNode mapping)) {
            throw Refusal.at(file.place(root.get()), SHAPE);
        }
        return mapping.getValue().stream().map(entry -> setting(file, entry)).toList();
    }

    /** Undoes what a word processor or a hurried hand does, and YAML would refuse. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\h", " ")
                .replaceAll("(?m)(?<=\\w)[.;] *$", "")
                .replaceAll("[“”‘’]", "\"")
                .replaceAll("(?m)^ +", "")
                .replaceAll("(?m)^([\\w -]+):(?=\\w)", "$1: ");
    }

    private static Setting setting(YamlFile file, NodeTuple entry) {
        Place place = file.place(entry.getKeyNode());
        if (entry.getKeyNode() instanceof ScalarNode key && entry.getValueNode() instanceof ScalarNode value) {
            return new Setting(key.getValue(), value.getValue(), place);
        }
        throw Refusal.at(place, SHAPE);
    }
}
