package sg40k.lists;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sg40k.explain.Notice;
import sg40k.explain.Words;
import sg40k.lists.definitions.BuiltIn;
import sg40k.wh40k.ArmyList;

/** Reads a test's list with the built-in codex. */
public final class Read {
    private Read() {}

    public static ArmyList bytes(byte[] bytes) {
        return ListReader.read("army", bytes, BuiltIn.codex(), Optional.empty());
    }

    public static ArmyList text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    public static ArmyList file(Path file) {
        try {
            return bytes(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static List<String> warnings(ArmyList army) {
        return army.notices().stream()
                .filter(Notice::isWarning)
                .map(Notice::words)
                .toList();
    }

    public static List<String> notices(ArmyList army) {
        return army.notices().stream().map(Notice::text).toList();
    }

    /** Each unit's name, points and roll call. */
    public static List<String> units(ArmyList army) {
        return army.units().stream()
                .map(unit -> unit.name()
                        + unit.points().map(points -> " " + Words.plain(points)).orElse("") + " " + RollCall.of(unit))
                .toList();
    }

    public static byte[] zip(Map<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
        return bytes.toByteArray();
    }
}
