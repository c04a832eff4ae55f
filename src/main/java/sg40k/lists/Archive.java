package sg40k.lists;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import sg40k.explain.Refusal;
import sg40k.lists.input.Limits;

/** A zip file: a .rosz, a workbook or a document. */
final class Archive {
    /** A zip's directory, which names its contents, is at its end. */
    private static final int DIRECTORY = 256 * 1024;

    private Archive() {}

    static boolean is(byte[] bytes) {
        return TextFile.startsWith(bytes, 'P', 'K', 3, 4) || TextFile.startsWith(bytes, 'P', 'K', 5, 6);
    }

    static boolean isWorkbook(byte[] bytes) {
        return ends(bytes).contains("xl/workbook.xml") || ends(bytes).contains("xl/worksheets/");
    }

    /** The one list that it holds, under any name. */
    static byte[] content(String fileName, byte[] bytes) {
        checkIsNoDocument(fileName, ends(bytes));
        Map<String, byte[]> files = unzip(fileName, bytes);
        if (files.keySet().stream().anyMatch(Archive::isRoster)) {
            files.keySet().removeIf(name -> !isRoster(name));
        }
        if (files.size() != 1) {
            throw Refusal.of(
                    fileName,
                    files.isEmpty()
                            ? "the zip file is empty or cut short: it holds no roster"
                            : "the zip file holds " + files.size() + " files; unpack it, and give one list");
        }
        return files.values().iterator().next();
    }

    private static Map<String, byte[]> unzip(String fileName, byte[] bytes) {
        Map<String, byte[]> files = new HashMap<>();
        int room = Limits.UNZIPPED_BYTES;
        // Any bytes make a name in this character set; a zip that says that it has UTF-8 is still read as that.
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0) {
                    throw Refusal.of(fileName, Limits.UNZIPPED_TOO_BIG);
                }
                if (!entry.isDirectory() && !isLitter(entry.getName())) {
                    files.put(entry.getName(), content);
                }
            }
        } catch (IOException | IllegalArgumentException damaged) {
            throw Refusal.of(fileName, "the zip file is cut short, damaged or protected by a password");
        }
        return files;
    }

    private static void checkIsNoDocument(String fileName, String names) {
        if (names.contains("word/document") || names.contains("opendocument.text")) {
            throw Refusal.of(fileName, "this is a Word or Writer document" + OtherFiles.COPY_THE_TEXT);
        } else if (names.contains("opendocument.spreadsheet")
                || names.contains("Index/Document.iwa")
                || names.contains("xl/workbook.bin")) {
            throw Refusal.of(fileName, "this kind of spreadsheet or document cannot be read" + OtherFiles.SAVE_AS_XLSX);
        }
    }

    private static boolean isRoster(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ros");
    }

    /** What a Mac adds to a zip. */
    private static boolean isLitter(String name) {
        return name.startsWith("__MACOSX") || name.endsWith(".DS_Store");
    }

    private static String ends(byte[] bytes) {
        int length = Math.min(bytes.length, DIRECTORY);
        return new String(bytes, 0, length, StandardCharsets.ISO_8859_1)
                + new String(bytes, bytes.length - length, length, StandardCharsets.ISO_8859_1);
    }
}
