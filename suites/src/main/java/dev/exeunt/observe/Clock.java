package dev.exeunt.observe;

import java.math.BigDecimal;
import java.time.Duration;

/** Microseconds since a launch. */
final class Clock {
    private final long start = System.nanoTime();

    long now() {
        return (System.nanoTime() - start) / 1000;
    }

    /** A child's reading of the clock, which processes share on Linux. Where they do not, it stays within the run. */
    long at(long nanos) {
        return Math.max(0, Math.min(now(), (nanos - start) / 1000));
    }

    static long micros(Duration duration) {
        return duration.toMillis() * 1000;
    }

    /** As the options take it, such as {@code 1.5s}. */
    static String spell(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + "s";
    }
}
