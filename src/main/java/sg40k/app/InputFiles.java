package sg40k.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import sg40k.explain.Refusal;
import sg40k.lists.TextFile;

/** Reads the files that a player names, and says plainly why one cannot be read. */
public final class InputFiles {
    private InputFiles() {}

    public static byte[] bytes(String name) {
        if (name.isBlank()) {
            throw new Refusal("a file's name is empty");
        }
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) {
                throw Refusal.of(name, "this is a folder, not a file");
            }
            try (InputStream in = Files.newInputStream(path)) {
                return TextFile.bytes(name, in);
            }
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw Refusal.of(name, "there is no such file");
        } catch (AccessDeniedException denied) {
            throw Refusal.of(name, "permission to read the file was denied");
        } catch (IOException unreadable) {
            throw Refusal.of(name, "the file cannot be read");
        }
    }

    public static String text(String name) {
        return TextFile.decode(name, bytes(name));
    }
}
