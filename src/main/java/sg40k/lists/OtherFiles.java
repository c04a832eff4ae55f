package sg40k.lists;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Files that people take for an army list, known by their first bytes, and what to do with each instead. */
final class OtherFiles {
    static final String COPY_THE_TEXT = "; copy the list's text into a plain text file";
    static final String SAVE_AS_XLSX = "; save it as .xlsx or CSV";

    private record Signature(String start, String advice) {}

    private static final String PICTURE = "this is a picture; type the list into a plain text file";
    private static final String ARCHIVE = "this is a compressed archive; unpack it, and give the list that is inside";

    private static final List<Signature> KNOWN = List.of(
            new Signature("%PDF-", "this is a PDF" + COPY_THE_TEXT),
            new Signature("{\\rtf", "this is a rich text (RTF) document; save it as plain text"),
            new Signature(
                    "\u00d0\u00cf\u0011\u00e0",
                    "this is an old or password-protected Word or Excel file; save it as plain text, .xlsx or CSV"),
            new Signature("\u0089PNG", PICTURE),
            new Signature("\u00ff\u00d8\u00ff", PICTURE),
            new Signature("GIF87a", PICTURE),
            new Signature("GIF89a", PICTURE),
            new Signature("\u001f\u008b", ARCHIVE),
            new Signature("Rar!\u001a", ARCHIVE),
            new Signature("7z\u00bc\u00af", ARCHIVE),
            new Signature("PK\u0003\u0004", ARCHIVE));

    private OtherFiles() {}

    static Optional<String> describe(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 8), StandardCharsets.ISO_8859_1);
        return KNOWN.stream()
                .filter(known -> start.startsWith(known.start()))
                .map(Signature::advice)
                .findFirst();
    }
}
