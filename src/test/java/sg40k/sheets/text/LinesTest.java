package sg40k.sheets.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void alignsColumns() {
        TextTable table = new TextTable("Name", "Cost")
                .right(1)
                .row("戦士", "5")
                .remark("rare")
                .row("Legionary", "120");

        assertThat(new Lines().table(2, table)).hasToString("""
                  Name       Cost
                  戦士          5
                      rare
                  Legionary   120
                """);
    }

    @Test
    void wrapsAtSpacesAndElseAnywhere() {
        assertThat(Columns.wrap("one two three", 7)).containsExactly("one two", "three");
        assertThat(Columns.wrap("abcdefgh", 3)).containsExactly("abc", "def", "gh");
    }

    @Test
    void textCannotDriveTheTerminal() {
        assertThat(new Lines().add("a\u001B[2Jb\nc\u009Bd")).hasToString("a\uFFFD[2Jb c\uFFFDd\n");
    }

    @Property(seed = "40000", tries = 200)
    void nothingIsWiderThanThePageAndNothingIsLost(@ForAll @StringLength(max = 300) String text) {
        String page = new Lines()
                .title(text, text)
                .item(4, text)
                .table(2, new TextTable().row(text, "", text).remark(text))
                .toString();

        assertThat(page.lines()).allMatch(line -> Columns.width(line) <= Columns.PAGE);
        assertThat(ink(page)).isEqualTo(6 * ink(Columns.harmless(text)) + 2 * Columns.PAGE);
    }

    private static long ink(String text) {
        return text.codePoints()
                .filter(letter -> !Character.isWhitespace(letter))
                .count();
    }
}
