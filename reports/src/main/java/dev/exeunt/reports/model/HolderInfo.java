package dev.exeunt.reports.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread that kept an observed program from ending.
 *
 * @param role such as {@code hook} or {@code non-daemon thread}
 */
public record HolderInfo(
        String thread,
        String role,
        String state,
        List<String> stack,
        @Nullable String lock,
        @Nullable String lockOwner) {
    public HolderInfo {
        thread = Fields.text(thread);
        role = Fields.text(role);
        state = Fields.text(state);
        stack = Fields.list(stack);
    }
}
