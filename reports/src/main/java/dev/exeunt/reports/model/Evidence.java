package dev.exeunt.reports.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One child's life.
 *
 * @param fixture a key of {@link Results#sources()}; absent when the program is not one of ours
 * @param command the arguments given to {@code java}
 * @param status absent when the child hung and Exeunt ended it
 * @param micros from launch to end
 * @param files what the child left in its working folder
 * @param threadDump taken before a hung child was ended
 * @param hooks what {@code observe} saw of each hook
 * @param holders the threads that kept an observed program from ending
 */
public record Evidence(
        @Nullable String fixture,
        List<String> command,
        List<EventInfo> events,
        @Nullable Integer status,
        long micros,
        String stdout,
        String stderr,
        List<String> files,
        @Nullable String threadDump,
        List<HookInfo> hooks,
        List<HolderInfo> holders) {
    public Evidence {
        stdout = Fields.text(stdout);
        stderr = Fields.text(stderr);
        command = Fields.list(command);
        events = Fields.list(events);
        files = Fields.list(files);
        hooks = Fields.list(hooks);
        holders = Fields.list(holders);
    }
}
