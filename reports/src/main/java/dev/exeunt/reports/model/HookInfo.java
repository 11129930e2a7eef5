package dev.exeunt.reports.model;

import org.jspecify.annotations.Nullable;

/**
 * A hook of an observed program.
 *
 * @param type the class of its task, or of the thread when it has none
 * @param startMicros since launch; absent when it never started
 * @param micros how long it took; absent when it never finished
 * @param thrown what it threw
 */
public record HookInfo(
        String thread,
        String type,
        String registeredAt,
        @Nullable Long startMicros,
        @Nullable Long micros,
        @Nullable String thrown) {
    public HookInfo {
        thread = Fields.text(thread);
        type = Fields.text(type);
        registeredAt = Fields.text(registeredAt);
    }
}
