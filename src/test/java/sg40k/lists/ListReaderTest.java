package sg40k.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sg40k.lists.Pick.figure;
import static sg40k.lists.Pick.pick;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sg40k.explain.Refusal;
import sg40k.lists.definitions.BuiltIn;
import sg40k.lists.input.Limits;

class ListReaderTest {
    @Test
    void thousandsOfLinesOfNonsenseAreRefused() {
        assertThatThrownBy(() -> Read.text("Rhino\n" + "3 Flibbers (10 pts)\n".repeat(2100)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("more than 2,000 lines name nothing");
    }

    @Test
    void aFileOfNonsenseGivesAHundredWarningsAndACountOfTheRest() {
        List<String> warnings = Read.warnings(Read.text("Rhino\n" + "3 Flibbers (10 pts)\n".repeat(150)));
        assertThat(warnings).hasSize(101).last().asString().contains("line 102", "50 more notices");
    }

    private static final Pick CAPTAIN = figure("Capitaine Éon", "4 7 7 5 5 3 7 3 10", pick("Power Sword"));
    private static final String XML = Pick.merged("Codex - Ultramarines", CAPTAIN);
    private static final String JSON = Pick.json("Codex - Ultramarines", CAPTAIN);
    private static final List<String> READ = List.of("Capitaine Éon [1 Capitaine Éon: Power Sword]");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void readsRostersThatAnEditorHasSavedAgain(String charset) {
        for (String roster : List.of(XML, JSON)) {
            String saved = "\n  " + roster.replace("\n", "\r\n") + "\r\n";
            assertThat(Read.units(Read.bytes(saved.getBytes(Charset.forName(charset)))))
                    .isEqualTo(READ);
        }
    }

    @Test
    void readsARosterAfterAMark() {
        assertThat(Read.units(Read.text("\uFEFF" + XML))).isEqualTo(READ);
        assertThat(Read.units(Read.text("\uFEFF" + JSON))).isEqualTo(READ);
    }

    @Test
    void readsJsonThatWasPastedOrTouchedUp() {
        assertThat(Read.units(Read.text("```json\n" + JSON + "\n```\n"))).isEqualTo(READ);
        assertThat(Read.units(Read.text("// my army\n" + JSON.replace("Edition\"}", "Edition\",}"))))
                .isEqualTo(READ);
    }

    @Test
    void onlyATypedListHasATextToEdit() {
        assertThat(Stream.of("<HQ>\r\nno army yet", "", XML, JSON.substring(0, 40), "Unit,Points\nRhino,50")
                        .map(text -> ListReader.typedText("army", utf8(text), BuiltIn.codex())))
                .containsExactly(
                        Optional.of("<HQ>\nno army yet"),
                        Optional.of(""),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty());
    }

    @Test
    void readsAZippedRosterUnderAnyName() {
        assertThat(Read.units(Read.bytes(Read.zip(Map.of("x.dat", utf8(XML), "__MACOSX/._x.dat", new byte[9])))))
                .isEqualTo(READ);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~                                                   | the file is empty
            ~   ~                                                | the file is empty
            %PDF-1.7 and so on                                   | this is a PDF
            {\\rtf1 Tactical Squad}                              | rich text
            <!DOCTYPE html><html><body>Army</body></html>        | a web page
            <!DOCTYPE roster [<!ENTITY a "b">]><roster/>         | has a DTD
            <catalogue name="Orks"/>                             | catalogue of game data
            <gameSystem name="Orks"/>                            | catalogue of game data
            {"catalogue": {"name": "Orks"}}                      | catalogue of game data
            <note><to>me</to></note>                             | starts with <note>, not <roster>
            <roster><forces></roster>                            | line 1: the roster's XML is damaged
            <roster/>                                            | the roster has no units
            {"name": "Orks"}                                     | not a New Recruit roster
            {"format": "sg40k-force/1"}                          | a file that sg40k wrote
            {"roster": {"forces": [}}                            | the roster's JSON is damaged
            <roster gameSystemName="Warhammer 40,000 9th Edition"/>     | is for Warhammer 40,000 9th Edition
            <roster gameSystemName="Horus Heresy 2nd Edition"/>         | is for Horus Heresy 2nd Edition
            <roster><force><selection number="-2"/></force></roster>    | which is no count
            <roster><force><selection number="lots"/></force></roster>  | not a usable number
            """)
    void refusesWithTheCause(String content, String cause) {
        assertRefused(utf8(content), cause);
    }

    @Test
    void refusesEveryTruncationOfARoster() {
        for (String roster : List.of(XML, JSON)) {
            for (int length = 12; length < roster.length(); length += 7) {
                byte[] start = utf8(roster.substring(0, length));
                assertThatThrownBy(() -> Read.bytes(start)).hasMessageMatching("army.*(cut short|damaged).*");
            }
        }
        byte[] zip = Read.zip(Map.of("a.ros", utf8(XML)));
        assertRefused(Arrays.copyOf(zip, zip.length / 2), "cut short");
    }

    @Test
    void refusesBinaryFilesAndDocuments() {
        byte[] noise = new byte[2000];
        new Random(1).nextBytes(noise);
        assertRefused(noise, "a binary file");
        assertRefused(Read.zip(Map.of("word/document.xml", utf8("<a/>"))), "a Word or Writer document");
        assertRefused(Read.zip(Map.of("a.ros", utf8(XML), "b.ros", utf8(XML))), "holds 2 files");
    }

    @Test
    void refusesPastEachLimitByName() {
        assertRefused(new byte[Limits.FILE_BYTES + 1], "limit of 20 MB");
        assertRefused(Read.zip(Map.of("a.ros", new byte[Limits.UNZIPPED_BYTES + 1])), "limit of 50 MB");
        assertRefused(utf8("<roster>" + "<a>".repeat(100)), "limit of 100 levels");
        assertRefused(utf8("{\"a\":".repeat(101)), "limit of 100 levels");
        assertRefused(utf8(captains(2001)), "limit of 2,000 units");
        assertRefused(utf8(Pick.merged("Codex - Orks", pick("Mob", CAPTAIN.times(1001)))), "limit of 1,000 figures");
    }

    @Test
    void readsUpToTheLimits() {
        assertThat(Read.text(captains(2000)).units()).hasSize(2000);
        assertThat(RollCall.size(Read.text(Pick.merged("Codex - Orks", pick("Mob", CAPTAIN.times(1000))))
                        .units()
                        .get(0)))
                .isEqualTo(1000);
    }

    private static String captains(int count) {
        return Pick.merged(
                "Codex - Ultramarines", Collections.nCopies(count, CAPTAIN).toArray(Pick[]::new));
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() -> Read.bytes(content))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("army")
                .hasMessageContaining(cause);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
