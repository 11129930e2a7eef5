package dev.exeunt.observe;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Waits for the moment at which a {@link Cue}'s signal is due. */
final class Readiness {
    static final String LINE = "a line that matches";

    private static final long SETTLED_MICROS = 1_000_000;
    private static final long NEVER_SETTLES_MICROS = 10_000_000;
    private static final long KNOCK_MICROS = 20_000;

    private final Plan plan;
    private final Cue cue;
    private final Subject subject;
    private final Output output;
    private final Story story;
    private long knockedAt;

    Readiness(Plan plan, Cue cue, Subject subject, Output output, Story story) {
        this.plan = plan;
        this.cue = cue;
        this.subject = subject;
        this.output = output;
        this.story = story;
    }

    /** Empty once the moment has come; otherwise, what it is that never came. */
    Optional<String> await() {
        LocalPort port = cue.port();
        Duration delay = cue.delay();
        long deadline = Clock.micros(plan.timeout());
        if (cue.line() != null && !reach("ready line", output::hasReadyLine, deadline)) {
            return Optional.of(LINE + " '" + cue.line() + "'");
        }
        if (port != null && !reach("port open", () -> isTimeToKnock() && port.isOpen(), deadline)) {
            return Optional.of("port " + port.number() + " to open");
        }
        if (delay != null) {
            // A delay should not be spent on starting the agent.
            subject.await(() -> story.isWatched() || subject.lacksAgent());
            long due = subject.clock.now() + Clock.micros(delay);
            if (!subject.await(() -> subject.clock.now() >= due)) {
                return Optional.of("the delay of " + Clock.spell(delay) + " to pass");
            }
        }
        return cue.isUnconditional() && !subject.await(this::hasSettled)
                ? Optional.of("it to settle")
                : Optional.empty();
    }

    private boolean reach(String event, BooleanSupplier condition, long deadline) {
        boolean alive = subject.await(() -> subject.clock.now() >= deadline || condition.getAsBoolean());
        boolean reached = alive && subject.clock.now() < deadline;
        if (reached) {
            story.event(subject.clock.now(), Story.EXEUNT, event, "");
        }
        return reached;
    }

    private boolean isTimeToKnock() {
        boolean due = subject.clock.now() - knockedAt >= KNOCK_MICROS;
        knockedAt = due ? subject.clock.now() : knockedAt;
        return due;
    }

    private boolean hasSettled() {
        return subject.quietMicros() >= SETTLED_MICROS * plan.patience()
                || subject.clock.now() >= NEVER_SETTLES_MICROS * plan.patience();
    }
}
