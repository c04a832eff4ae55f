package sg40k.app;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Collectors;
import sg40k.explain.Notice;
import sg40k.explain.Refusal;
import sg40k.lists.TextFile;
import sg40k.lists.typed.TypedReader;
import sg40k.wh40k.ArmyList;

/** Turns a file or pasted text of any format into a typed list, the one form that is stored and edited. */
public final class ListImport {
    /** What messages call a list that came from no file. */
    public static final String LIST = "the list";

    private ListImport() {}

    public static String pasted(String text) {
        return file(LIST, text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * A typed list stays as its player laid it out. Any other format is rewritten, and since the new text reads without
     * doubt, what was noticed in the old is kept in it as remarks.
     *
     * @throws Refusal if it holds no army
     */
    public static String file(String fileName, byte[] content) {
        ArmyList army = Armies.standard().read(fileName, content);
        return typedText(fileName, content, army).orElseGet(() -> TypedLists.write(army) + remarks(army));
    }

    private static Optional<String> typedText(String fileName, byte[] content, ArmyList army) {
        try {
            return Optional.of(TextFile.decode(fileName, content))
                    .filter(text -> TypedReader.read(
                                    fileName, text, Armies.standard().codex(), Optional.empty())
                            .equals(army));
        } catch (Refusal otherFormat) {
            return Optional.empty();
        }
    }

    private static String remarks(ArmyList army) {
        return army.notices().isEmpty()
                ? ""
                : army.notices().stream().map(ListImport::remark).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static String remark(Notice notice) {
        return "// Import " + notice.words().replaceAll("\\R", " ");
    }
}
