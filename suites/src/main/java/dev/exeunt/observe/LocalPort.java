package dev.exeunt.observe;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.stream.Stream;

/** A TCP port on the loopback interface. */
public record LocalPort(int number) {
    private static final int CONNECT_MILLIS = 200;

    /** Connects, and hangs up at once. */
    public boolean isOpen() {
        return Stream.of("127.0.0.1", "::1").anyMatch(this::accepts);
    }

    /** Why a program cannot be waited for here. */
    public String alreadyOpen() {
        return "port " + number
                + " is open before the program has started, so it cannot show that the program is ready";
    }

    private boolean accepts(String address) {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(new InetSocketAddress(address, number), CONNECT_MILLIS);
            // A socket that is given this very port as its own connects to itself.
            boolean real = socket.getLocalPort() != number;
            socket.setSoLinger(!real, 0);
            return real;
        } catch (IOException closed) {
            return false;
        }
    }
}
