package sg40k.lists.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import sg40k.codex.Codex;
import sg40k.codex.Definition.Kind;
import sg40k.testing.Corpus;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Profile;

/** Holds the built-in codex against the community's roster catalogue. */
class CatalogueTest {
    private static final Codex CODEX = BuiltIn.codex();
    private static final List<Element> BOOKS = new ArrayList<>();
    private static final Map<String, String> ENTRY_NAMES = new HashMap<>();

    @BeforeAll
    static void read() throws Exception {
        for (Path file : Corpus.files("catalogue", ".cat", ".gst")) {
            Element book = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getDocumentElement();
            BOOKS.add(book);
            all(book, "selectionEntry")
                    .forEach(entry -> ENTRY_NAMES.put(entry.getAttribute("id"), entry.getAttribute("name")));
        }
    }

    @Test
    void everyCatalogueNamesADifferentFaction() {
        assertThat(BOOKS.stream().map(CatalogueTest::faction).filter(faction -> !faction.equals(Faction.UNKNOWN)))
                .containsExactlyInAnyOrderElementsOf(CODEX.factions());
    }

    @Test
    void everyRootEntryIsAUnitOrASwitch() {
        List<String> roots = new ArrayList<>();
        for (Element book : BOOKS) {
            for (String tag : List.of("selectionEntry", "entryLink")) {
                all(book, tag).stream()
                        .filter(entry -> entry.getParentNode().getParentNode().isSameNode(book))
                        .filter(entry -> !entry.getParentNode().getNodeName().startsWith("shared"))
                        .forEach(entry -> roots.add(
                                ENTRY_NAMES.getOrDefault(entry.getAttribute("targetId"), entry.getAttribute("name"))));
            }
        }
        assertThat(roots).hasSize(395);
        assertThat(roots.stream().filter(name -> !CODEX.knows(Codex.UNITS, name) && !CODEX.isSwitch(name)))
                .isEmpty();
    }

    @Test
    void everyWeaponArmourAndCardIsKnown() {
        Set<String> types = Set.of(
                "Weapon",
                "Weapon - Missile / Grenade",
                "Armour",
                "Wargear",
                "Biomorphs",
                "Exarch Powers",
                "Psychic Powers",
                "Chaos Rewards",
                "Mark of Chaos");
        Set<String> unknown = new TreeSet<>();
        for (Element book : BOOKS) {
            all(book, "profile").stream()
                    .filter(profile -> types.contains(profile.getAttribute("typeName")))
                    .map(profile -> profile.getAttribute("name"))
                    .filter(name -> !CODEX.knows(Set.of(Kind.WARGEAR), name))
                    .forEach(unknown::add);
        }
        // Their regeneration is filed under their own name.
        assertThat(unknown).containsExactly("Trolls");
    }

    @Test
    void everyVehicleIsKnown() {
        for (Element book : BOOKS) {
            assertThat(all(book, "profile").stream()
                            .filter(profile ->
                                    Set.of("Vehicle", "Walker / Dread").contains(profile.getAttribute("typeName")))
                            .map(profile -> profile.getAttribute("name"))
                            .filter(name -> CODEX.vehicle(name, faction(book)).isEmpty()))
                    .isEmpty();
        }
    }

    @Test
    void everySoundProfileHasTheCataloguesStatistics() {
        Set<String> differing = new TreeSet<>();
        for (Element book : BOOKS) {
            for (Element profile : all(book, "profile")) {
                String name = profile.getAttribute("name");
                List<String> cells = all(profile, "characteristic").stream()
                        .skip(1)
                        .map(Node::getTextContent)
                        .toList();
                if (!profile.getAttribute("typeName").equals("Unit")
                        || cells.stream().allMatch(String::isBlank)) {
                    continue;
                }
                Optional<Profile> ours = CODEX.profile(name, faction(book));
                Optional<Profile> theirs = Statistics.profile(name, cells, ours, mended -> {});
                if (ours.isEmpty() || !ours.map(Profile::line).equals(theirs.map(Profile::line))) {
                    differing.add(name);
                }
            }
        }
        // Chaos has two profiles under each of these names: a Space Marine's and a mortal's.
        assertThat(differing).containsExactly("Exalted Champion", "Icon Bearer", "Mighty Champion");
    }

    private static Faction faction(Element book) {
        return CODEX.faction(book.getAttribute("name")).orElse(Faction.UNKNOWN);
    }

    private static List<Element> all(Element under, String tag) {
        NodeList nodes = under.getElementsByTagName(tag);
        List<Element> elements = new ArrayList<>();
        for (int at = 0, count = nodes.getLength(); at < count; at++) {
            elements.add((Element) nodes.item(at));
        }
        return elements;
    }
}
