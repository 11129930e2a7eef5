package dev.exeunt.observe;

import dev.exeunt.harness.Signal;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A signal, and when to send it: once the line has come and the port is open, and then after the delay. */
public record Cue(
        Signal signal,
        @Nullable Pattern line,
        @Nullable LocalPort port,
        @Nullable Duration delay) {
    /** With nothing to wait for, the signal goes once the program has settled. */
    public boolean isUnconditional() {
        return line == null && port == null && delay == null;
    }
}
