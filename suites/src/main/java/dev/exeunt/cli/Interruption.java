package dev.exeunt.cli;

import dev.exeunt.harness.process.Session;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Exeunt's own shutdown: on INT, TERM or HUP, ends the children and gives the command time to write what it has. */
final class Interruption implements AutoCloseable {
    private static final int GRACE_SECONDS = 60;
    private static volatile boolean signalled;

    private final Session session;
    private final CountDownLatch done = new CountDownLatch(1);

    /** Takes over closing the session. */
    Interruption(Session session) {
        this.session = session;
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "interruption"));
    }

    static boolean happened() {
        return signalled;
    }

    /** After a signal, never returns: through Java 19 an exit just after the hooks would replace the signal's status. */
    static void yieldToSignal() {
        while (signalled) {
            LockSupport.park();
        }
    }

    Session session() {
        return session;
    }

    @Override
    public void close() {
        session.close();
        done.countDown();
    }

    private void stop() {
        if (done.getCount() == 0) {
            return;
        }
        signalled = true;
        session.cancel();
        try {
            if (!done.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                session.close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
