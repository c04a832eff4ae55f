package sg40k.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import sg40k.explain.Refusal;

/** Writes a file completely or not at all, so that a failure leaves the old one as it was. */
final class WholeFile {
    interface Content {
        void write(OutputStream out) throws IOException;

        default void sendTo(OutputStream out) throws IOException {
            OutputStream buffered = new BufferedOutputStream(out);
            write(buffered);
            buffered.flush();
        }
    }

    private WholeFile() {}

    static void write(Path file, Content content) {
        if (Files.isDirectory(file)) {
            throw refusal(file, "it is a folder");
        }
        try {
            if (!Files.exists(file)) {
                replace(file, content);
            } else if (!Files.isRegularFile(file)) {
                fill(file, content, StandardOpenOption.WRITE); // A pipe or a device cannot be replaced.
            } else if (Files.isWritable(file)) {
                replace(file.toRealPath(), content);
            } else {
                throw refusal(file, "it is read-only");
            }
        } catch (NoSuchFileException missing) {
            throw refusal(file, "its folder does not exist");
        } catch (AccessDeniedException denied) {
            throw refusal(file, "permission was denied, or another program has it open");
        } catch (IOException failed) {
            throw refusal(file, "check its name, and that the disk has room");
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".sg40k-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try {
            fill(draft, content, StandardOpenOption.CREATE_NEW);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(Path file, Content content, StandardOpenOption how) throws IOException {
        try (OutputStream out = Files.newOutputStream(file, how)) {
            content.sendTo(out);
        }
    }

    private static Refusal refusal(Path file, String cause) {
        return Refusal.of(file.toString(), "cannot be written: " + cause);
    }
}
