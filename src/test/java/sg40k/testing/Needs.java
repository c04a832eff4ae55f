package sg40k.testing;

import org.junit.jupiter.api.Assumptions;

/** Something outside the project that a test needs: without it the test skips loudly, or in CI fails. */
public final class Needs {
    private Needs() {}

    public static void require(boolean present, String what) {
        if (present) {
            return;
        }
        if (System.getenv("CI") != null) {
            throw new AssertionError("CI needs " + what);
        }
        System.err.println("SKIPPED: this test needs " + what);
        Assumptions.abort("needs " + what);
    }
}
