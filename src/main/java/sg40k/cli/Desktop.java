package sg40k.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The user's desktop, where there is one. */
final class Desktop {
    private Desktop() {}

    static boolean isPresent() {
        return isPresent(System.getProperty("os.name", ""), System.getenv());
    }

    static boolean isPresent(String system, Map<String, String> environment) {
        if (isSet(environment, "SSH_CONNECTION") || isSet(environment, "CI")) {
            return false;
        }
        return system.startsWith("Windows")
                || system.startsWith("Mac")
                || isSet(environment, "DISPLAY")
                || isSet(environment, "WAYLAND_DISPLAY");
    }

    /** Returns whether a browser could be started. The system's own opener works without Java's desktop module. */
    static boolean browse(String address) {
        String system = System.getProperty("os.name", "");
        List<String> opener = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(opener)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException noOpener) {
            return false;
        }
    }

    private static boolean isSet(Map<String, String> environment, String variable) {
        return !environment.getOrDefault(variable, "").isEmpty();
    }
}
