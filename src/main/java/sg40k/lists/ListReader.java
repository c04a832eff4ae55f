package sg40k.lists;

import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Pattern;
import sg40k.codex.Codex;
import sg40k.explain.Refusal;
import sg40k.lists.export.ExportReader;
import sg40k.lists.roster.JsonRoster;
import sg40k.lists.roster.RosterReader;
import sg40k.lists.roster.XmlRoster;
import sg40k.lists.spreadsheet.SpreadsheetReader;
import sg40k.lists.typed.TypedReader;
import sg40k.wh40k.ArmyList;

/** Reads an army list of any format. The format is told from the content; the name is only for messages. */
public final class ListReader {
    private static final Pattern WEB_PAGE = Pattern.compile("(?i)<(!doctype html|html|head>|body)");
    /** A typed list may start with "&lt;HQ&gt;" or "[b]", and is neither XML nor JSON. */
    private static final Pattern XML = Pattern.compile(
            "<(\\?xml|!DOCTYPE|!--|(\\w+:)?(roster|catalogue|gameSystem)\\b|[\\w:.-]+(\\s+[\\w:.-]+\\s*=|\\s*/>|>\\s*<\\w))");

    private static final Pattern JSON =
            Pattern.compile("\\{\\s*([\"}]|$)|\\[\\s*([\\[{\"]\\s*[\\[{\"\\]}]|\"|]\\s*$|\\d+\\s*,\\s*\\d+\\s*[,\\]])");

    private ListReader() {}

    public static ArmyList read(String fileName, InputStream in, Codex codex, Optional<String> faction) {
        return read(fileName, TextFile.bytes(fileName, in), codex, faction);
    }

    public static ArmyList read(String fileName, byte[] bytes, Codex codex, Optional<String> faction) {
        TextFile.checkSize(fileName, bytes);
        if (Archive.is(bytes) && Archive.isWorkbook(bytes)) {
            return SpreadsheetReader.workbook(fileName, bytes, codex, faction);
        }
        byte[] content = Archive.is(bytes) ? Archive.content(fileName, bytes) : bytes;
        String start = TextFile.start(content).strip();
        if (WEB_PAGE.matcher(start).lookingAt()) {
            throw Refusal.of(
                    fileName,
                    "this is a web page, not a roster; give the roster file itself, or copy the list's text into a plain text file");
        } else if (XML.matcher(start).lookingAt()) {
            return RosterReader.read(fileName, XmlRoster.parse(fileName, TextFile.reader(content)), codex, faction);
        } else if (JSON.matcher(start).lookingAt()) {
            return RosterReader.read(fileName, JsonRoster.parse(fileName, TextFile.reader(content)), codex, faction);
        }
        String text = TextFile.decode(fileName, content);
        if (text.isBlank()) {
            throw Refusal.of(fileName, "the file is empty");
        }
        return ExportReader.read(fileName, text, codex, faction)
                .or(() -> SpreadsheetReader.text(fileName, text, codex, faction))
                .orElseGet(() -> TypedReader.read(fileName, text, codex, faction));
    }
}
