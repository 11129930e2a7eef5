package dev.exeunt.observe;

import dev.exeunt.reports.model.EventInfo;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Watches one program from its launch until it ends, is proved stuck, or runs out of time. */
final class Vigil {
    private static final long QUIET_MICROS = 1_000_000;
    private static final long LONGEST_GAP_MICROS = 4_000_000;

    /** The least that {@code --within} gives a quiet thread that has outlived {@code main}: it may only be asleep. */
    private static final long LEFT_BEHIND_MICROS = 10_000_000;

    private static final long SHORTEST_GAP_MICROS = 100_000;
    private static final long WRAPPER_MICROS = 10_000_000;

    private final Plan plan;
    private final Subject subject;
    private final Output output;
    private final Story story;
    private final Clock clock;
    private Dump latest = Dump.NONE;
    private long lookedAt;
    private long gap;

    Vigil(Plan plan, Subject subject, Output output, Story story) {
        this.plan = plan;
        this.subject = subject;
        this.output = output;
        this.story = story;
        this.clock = subject.clock;
    }

    Ending keep() throws IOException {
        Cue cue = plan.cue();
        if (cue != null) {
            Optional<String> missing = new Readiness(plan, cue, subject, output, story).await();
            if (missing.isPresent()) {
                awaitWrapper();
                return new Ending(Ending.Kind.NEVER_READY, clock.now(), story.hooks(), Dump.NONE, false, missing.get());
            }
            subject.signal(cue.signal());
        }
        while (subject.await(() -> clock.now() >= deadline() || isTimeToLook())) {
            long at = clock.now();
            List<Hook> hooks = story.hooks();
            if (at >= deadline()) {
                Dump last = subject.dump(true, Long.MAX_VALUE);
                boolean stuck = last.isStuck() || last.isDeadlocked();
                return gaveUp(stuck ? Ending.Kind.STUCK : Ending.Kind.OUT_OF_TIME, at, hooks, last);
            }
            if (looksStuckAgain()) {
                return gaveUp(Ending.Kind.STUCK, at, hooks, latest);
            }
        }
        long at = clock.now();
        awaitWrapper();
        return new Ending(Ending.Kind.ENDED, at, story.hooks(), Dump.NONE, story.isShuttingDown(), "");
    }

    /** A wrapper script may outlive its JVM for a moment, and has the status. */
    private void awaitWrapper() {
        long until = clock.now() + WRAPPER_MICROS;
        subject.await(() -> subject.isAlive() || clock.now() >= until);
    }

    private Ending gaveUp(Ending.Kind kind, long at, List<Hook> hooks, Dump dump) {
        return new Ending(
                kind,
                at,
                hooks,
                dump,
                story.isShuttingDown() || dump.shutdownThread().isPresent(),
                "");
    }

    private long deadline() {
        EventInfo trigger = story.trigger();
        Duration within = plan.within();
        if (trigger != null) {
            return trigger.micros() + Clock.micros(Objects.requireNonNullElse(within, plan.timeout()));
        }
        boolean leftBehind = within != null
                && latest.mainHasEnded()
                && subject.quietMicros() >= Math.max(Clock.micros(within), patient(LEFT_BEHIND_MICROS));
        return leftBehind ? 0 : Clock.micros(plan.timeout());
    }

    private boolean isTimeToLook() {
        long since = clock.now() - lookedAt;
        Duration within = plan.within();
        // Without the agent, only dumps show when the time of --within starts to run.
        boolean seeksTrigger = within != null
                && story.trigger() == null
                && subject.lacksAgent()
                && since >= Math.max(SHORTEST_GAP_MICROS, Math.min(QUIET_MICROS, Clock.micros(within) / 10));
        return seeksTrigger || (since >= gap && subject.quietMicros() >= patient(QUIET_MICROS));
    }

    /** One dump can catch a thread that has been woken and has not yet run, so it takes two with a quiet time between. */
    private boolean looksStuckAgain() throws IOException {
        Dump earlier = latest;
        latest = subject.canDump() ? subject.dump(false, deadline()) : Dump.NONE;
        lookedAt = clock.now();
        if (story.trigger() == null) {
            latest.shutdownThread()
                    .ifPresent(thread -> story.cause(lookedAt, thread.name(), "first seen shutting down"));
        }
        gap = latest.isStuck() ? patient(QUIET_MICROS) : Math.min(LONGEST_GAP_MICROS, gap + QUIET_MICROS);
        return earlier.isStuck() && latest.isStuck() && subject.quietMicros() >= patient(QUIET_MICROS);
    }

    private long patient(long micros) {
        return (long) ((double) micros * plan.patience());
    }
}
