package dev.exeunt.harness.process;

import dev.exeunt.harness.Signal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** The thread dump that a JVM prints on QUIT. */
final class QuitDump {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final Duration PAUSE_THAT_ENDS_IT = Duration.ofMillis(50);

    private QuitDump() {}

    /** Empty if the JVM prints none. */
    static String take(ProcessHandle jvm, BoundedOutput stdout, BooleanSupplier cancelled) {
        if (!Host.POSIX) {
            return "";
        }
        long before = stdout.size();
        long start = System.nanoTime();
        AtomicLong printed = new AtomicLong(before);
        Host.send(Signal.QUIT, jvm);
        Polling.AWAIT.pollInterval(PAUSE_THAT_ENDS_IT).until(() -> {
            long size = stdout.size();
            boolean complete = printed.getAndSet(size) == size && size > before;
            return complete || cancelled.getAsBoolean() || System.nanoTime() - start > LONGEST_WAIT.toNanos();
        });
        String text = stdout.text();
        int header = text.lastIndexOf("Full thread dump");
        return header < 0 ? "" : text.substring(header);
    }
}
