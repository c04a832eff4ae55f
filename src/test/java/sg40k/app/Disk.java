package sg40k.app;

/** Fills and empties the disk under a data folder. SQLite reports its limit on pages exactly as a full disk. */
public final class Disk {
    private Disk() {}

    public static void fill(DataFolder data) {
        limit(data, 1);
    }

    public static void makeRoom(DataFolder data) {
        limit(data, 100_000);
    }

    private static void limit(DataFolder data, int pages) {
        data.database()
                .alone(handle -> handle.createQuery("PRAGMA max_page_count = " + pages)
                        .mapTo(Integer.class)
                        .one());
    }
}
