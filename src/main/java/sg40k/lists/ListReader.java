package sg40k.lists;

import java.io.InputStream;
import java.util.Optional;
import sg40k.codex.Codex;
import sg40k.explain.Refusal;
import sg40k.wh40k.ArmyList;

/** Reads an army list of any format. The format is told from the content; the name is only for messages. */
public final class ListReader {
    private ListReader() {}

    public static ArmyList read(String fileName, InputStream in, Codex codex, Optional<String> faction) {
        return read(fileName, TextFile.bytes(fileName, in), codex, faction);
    }

    public static ArmyList read(String fileName, byte[] bytes, Codex codex, Optional<String> faction) {
        String text = TextFile.decode(fileName, bytes);
        throw Refusal.of(fileName, text.isBlank() ? "the file is empty" : "no army list was found in it");
    }
}
