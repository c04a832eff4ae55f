package sg40k.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The names by which this machine can be reached. */
final class Network {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    private Network() {}

    static boolean isLoopback(String name) {
        return LOOPBACK.contains(name);
    }

    /** Its IPv4 addresses, the likeliest for a home network first. Asked afresh, since a laptop changes networks. */
    static List<String> addresses() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .sorted(Comparator.comparing(Network::unlikelihood).thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }

    // 172.x is mostly a container or virtual machine's bridge, which a phone cannot reach.
    private static int unlikelihood(String address) {
        if (address.startsWith("192.168.")) {
            return 0;
        }
        return address.startsWith("172.") ? 2 : 1;
    }
}
