package dev.exeunt.observe;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What to do with the program on each target.
 *
 * @param cue absent when the program is to end by itself
 * @param within the most that may pass from the trigger to the end
 * @param timeout the most that may pass before the trigger, and after it when there is no {@code within}
 * @param patience scales how long the program must be quiet before anything is concluded from that
 */
public record Plan(
        Program program,
        @Nullable Cue cue,
        @Nullable Duration within,
        Duration timeout,
        boolean agent,
        double patience) {}
