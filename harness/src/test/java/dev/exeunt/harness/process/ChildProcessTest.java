package dev.exeunt.harness.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChildProcessTest {
    @AutoClose
    private final Session session = new Session(1, 1);

    @Test
    void streamsStayApartAndInputIsClosed() {
        try (ChildProcess child = start("cat; echo out; echo err >&2")) {
            child.awaitEnd();
            Remains remains = child.finish();

            assertThat(remains.stdout()).isEqualTo("out\n");
            assertThat(remains.stderr()).isEqualTo("err\n");
        }
    }

    @Test
    void childThatNeedsQuitHasNoSignalBlocked() {
        try (ChildProcess child = session.reserve(0)) {
            child.start(new Command(List.of("sleep", "600"), child.folder(), Limits.NONE, List.of(), true, true));
            child.await(() -> child.jvm().info().command().orElse("").endsWith("/sleep"));

            assertThat(SignalMasks.of(child.jvm())).contains(new SignalMasks(0, 0, 0));
        }
    }

    @Test
    void childThatWaitsGivesUpItsCore() {
        try (ChildProcess child = start("exec sleep 600")) {
            CompletableFuture<ChildProcess> next = CompletableFuture.supplyAsync(() -> session.reserve(0));

            assertThat(child.awaitQuiet(Duration.ZERO)).isTrue();

            Awaitility.await().until(next::isDone);
            next.join().close();
        }
    }

    @Test
    void childEndedByTheTerminalsInterruptIsNotJudged() {
        try (ChildProcess child = start("exit 130")) {
            child.awaitEnd();
            Thread finishing = Thread.currentThread();
            new Thread(() -> {
                        Awaitility.with()
                                .dontCatchUncaughtExceptions()
                                .pollDelay(Duration.ZERO)
                                .pollInterval(Duration.ofMillis(1))
                                .until(() -> isPolling(finishing));
                        session.cancel();
                    })
                    .start();

            assertThatThrownBy(child::finish).isInstanceOf(CancellationException.class);
        }
    }

    private static boolean isPolling(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith("org.awaitility."));
    }

    private ChildProcess start(String script) {
        ChildProcess child = session.reserve(0);
        child.start(new Command(List.of("sh", "-c", script), child.folder(), Limits.NONE));
        return child;
    }
}
