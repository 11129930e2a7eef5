package dev.exeunt.checks.draining;

import dev.exeunt.fixtures.draining.Server;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Event;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The clients of a fixture's {@link Server}. They live in this JVM, so that they see what is left when that one ends. */
final class Clients implements AutoCloseable {
    static final String ANSWERS = "answers received";
    static final String LATE_CLIENT = "late client";

    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int REQUEST = '?';

    private final List<Socket> sockets = new ArrayList<>();

    void sendRequests(Child child) throws IOException {
        for (int i = 0; i < Server.REQUESTS; i++) {
            Socket socket = new Socket(Proxy.NO_PROXY);
            sockets.add(socket);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.connect(address(child), TIMEOUT_MILLIS);
            socket.getOutputStream().write(REQUEST);
        }
    }

    /** The requests in flight keep the port from being given to any other program. */
    void comeLate(Child child) throws IOException {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(address(child), TIMEOUT_MILLIS);
            child.record(LATE_CLIENT, "accepted");
        } catch (ConnectException e) {
            child.record(LATE_CLIENT, "refused");
        }
    }

    /** Waits for the JVM to end first. */
    void countAnswers(Child child) throws IOException {
        child.await(() -> false);
        int answers = 0;
        for (Socket socket : sockets) {
            answers += wasAnswered(socket) ? 1 : 0;
        }
        child.record(ANSWERS, Integer.toString(answers));
    }

    @Override
    public void close() {
        sockets.forEach(IOUtils::closeQuietly);
    }

    private static boolean wasAnswered(Socket socket) throws IOException {
        try {
            return socket.getInputStream().read() == REQUEST;
        } catch (SocketException | SocketTimeoutException resetOrHung) {
            return false;
        }
    }

    @SuppressWarnings("AddressSelection") // a literal address has no alternatives
    private static InetSocketAddress address(Child child) {
        Event listening = child.events().stream()
                .filter(event -> event.name().equals(Server.LISTENING))
                .findFirst()
                .orElseThrow();
        return new InetSocketAddress(Server.ADDRESS, Integer.parseInt(listening.detail()));
    }
}
