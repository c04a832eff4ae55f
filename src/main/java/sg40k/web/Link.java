package sg40k.web;

import io.javalin.http.Context;
import io.nayuki.qrcodegen.QrCode;

/**
 * A private link to hand to another device.
 *
 * @param reachable whether another device can open it, which takes {@code --lan}
 */
public record Link(String path, String address, boolean reachable) {
    private static final int QUIET_ZONE = 4;

    public static Link to(Context request, String path) {
        String asked = request.req().getServerName();
        boolean lan = request.appData(WebServer.LAN);
        String name = lan && Network.isLoopback(asked)
                ? Network.addresses().stream().findFirst().orElse(asked)
                : asked;
        return new Link(path, "http://" + name + ":" + request.req().getLocalPort() + path, !Network.isLoopback(name));
    }

    /** A QR code as an SVG path in a square of this many modules. */
    public record Code(int side, String path) {}

    public Code code() {
        QrCode code = QrCode.encodeText(address, QrCode.Ecc.MEDIUM);
        StringBuilder dark = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    dark.append('M')
                            .append(x + QUIET_ZONE)
                            .append(' ')
                            .append(y + QUIET_ZONE)
                            .append("h1v1h-1z");
                }
            }
        }
        return new Code(code.size + 2 * QUIET_ZONE, dark.toString());
    }
}
