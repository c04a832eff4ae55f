package sg40k.store;

import java.security.SecureRandom;
import java.util.Base64;

/** The secret part of a private link. */
public final class LinkKeys {
    private static final SecureRandom RANDOM = new SecureRandom();

    private LinkKeys() {}

    /** 144 random bits, in characters that are safe in an address. */
    public static String fresh() {
        byte[] bits = new byte[18];
        RANDOM.nextBytes(bits);
        return Base64.getUrlEncoder().encodeToString(bits);
    }

    /** The host's key, which is kept so that the host's link outlives a restart. */
    public static String host(Database database) {
        return database.transact(handle -> {
            handle.execute("INSERT INTO host (link_key) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM host)", fresh());
            return handle.createQuery("SELECT link_key FROM host")
                    .mapTo(String.class)
                    .one();
        });
    }
}
