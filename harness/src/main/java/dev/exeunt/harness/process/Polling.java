package dev.exeunt.harness.process;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Awaitility with no thread, global handler or deadline of its own. Conditions decide when to give up. */
final class Polling {
    private static final Duration QUICK = Duration.ofMillis(2);
    private static final Duration RELAXED = Duration.ofMillis(6);
    private static final Duration SLOW = Duration.ofMillis(10);
    private static final int QUICK_POLLS = 50;

    static final ConditionFactory AWAIT = Awaitility.with()
            .dontCatchUncaughtExceptions()
            .pollInSameThread()
            .pollDelay(Duration.ZERO)
            .pollInterval((polls, previous) -> polls < QUICK_POLLS ? QUICK : SLOW)
            .forever();

    /** For when it matters only that something happened, and not how soon the harness reacts. */
    static final ConditionFactory AWAIT_RELAXED =
            AWAIT.pollInterval((polls, previous) -> polls < QUICK_POLLS / 3 ? RELAXED : SLOW);

    private Polling() {}
}
