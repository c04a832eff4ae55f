package sg40k.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;

/** The one file that holds everything. Work is done one transaction at a time, and is on disk when it returns. */
public final class Database implements AutoCloseable {
    public static final String FILE_NAME = "sg40k.sqlite";

    private final Path file;
    private final Handle handle;
    // Fair, so that one busy game cannot keep another waiting.
    private final ReentrantLock turn = new ReentrantLock(true);

    private Database(Path file, Connection connection) {
        this.file = file;
        this.handle = Jdbi.open(connection);
    }

    /** Makes the folder and the file if need be, and brings an older file up to date. */
    public static Database open(Path folder) {
        Path file = folder.toAbsolutePath().normalize().resolve(FILE_NAME);
        Database database = new Database(file, connect(file));
        try {
            database.prepare();
            return database;
        } catch (RuntimeException failure) {
            database.close();
            throw failure;
        }
    }

    public Path file() {
        return file;
    }

    /** All of the work is kept, or none of it. */
    public <T> T transact(Function<Handle, T> work) {
        return alone(open -> {
            // Plain statements: the driver's own transactions lose their place when SQLite rolls back on a full disk.
            open.execute("BEGIN IMMEDIATE");
            try {
                T result = work.apply(open);
                open.execute("COMMIT");
                return result;
            } catch (RuntimeException | Error failure) {
                rollBack(failure);
                throw failure;
            }
        });
    }

    /** For queries, and for a single statement, which is a transaction by itself. */
    public <T> T alone(Function<Handle, T> work) {
        turn.lock();
        try {
            return work.apply(handle);
        } catch (JdbiException failure) {
            throw StoreTrouble.explain(file, failure).orElseThrow(() -> failure);
        } finally {
            turn.unlock();
        }
    }

    @Override
    public void close() {
        turn.lock();
        try {
            handle.close();
        } finally {
            turn.unlock();
        }
    }

    private void prepare() {
        // Looked at before anything is written, so that a file that is not ours to change stays as it is.
        alone(open -> Migrations.version(open, file));
        alone(open -> open.createQuery("PRAGMA journal_mode = WAL")
                .mapTo(String.class)
                .one());
        alone(open -> open.execute("PRAGMA synchronous = FULL"));
        transact(open -> Migrations.apply(open, file));
    }

    private void rollBack(Throwable cause) {
        try {
            handle.execute("ROLLBACK");
        } catch (JdbiException alreadyRolledBack) {
            cause.addSuppressed(alreadyRolledBack);
        }
    }

    private static Connection connect(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.enforceForeignKeys(true);
        config.setBusyTimeout(5_000);
        try {
            Files.createDirectories(file.resolveSibling(""));
            // As a URI, so that a "?" in a folder's name is not taken for an option.
            return config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
        } catch (IOException | SQLException failure) {
            throw StoreTrouble.explain(file, failure).orElseGet(() -> StoreTrouble.unwritable(file));
        }
    }
}
