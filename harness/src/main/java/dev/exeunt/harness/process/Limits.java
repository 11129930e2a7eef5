package dev.exeunt.harness.process;

import java.time.Duration;

/**
 * How much a child may do without progress before it counts as hung. Neither limit runs while it waits for a core.
 *
 * @param idle time in which none of its threads wants to run
 * @param busy processor time
 */
public record Limits(Duration idle, Duration busy) {
    private static final Duration LEAST = Duration.ofSeconds(5);

    /** For a child that no one expects to end by itself. */
    public static final Limits NONE = new Limits(Duration.ofDays(365), Duration.ofDays(365));

    /** For a JVM that takes this long, and this much processor time, to start. */
    public static Limits forStartUp(Duration elapsed, Duration cpu) {
        return new Limits(atLeast(elapsed.multipliedBy(10)), atLeast(cpu.multipliedBy(50)));
    }

    public Limits forHeavyWork() {
        return new Limits(idle, busy.multipliedBy(12));
    }

    public Limits times(double factor) {
        return new Limits(scale(idle, factor), scale(busy, factor));
    }

    private static Duration scale(Duration duration, double factor) {
        return Duration.ofNanos((long) ((double) duration.toNanos() * factor));
    }

    private static Duration atLeast(Duration duration) {
        return duration.compareTo(LEAST) < 0 ? LEAST : duration;
    }
}
