package dev.exeunt.reports.view;

import java.util.ArrayList;
import java.util.List;

/** Shortens a thread dump to the threads that can explain a hang. */
final class ThreadDump {
    private static final int LINES_PER_THREAD = 9;
    private static final List<String> HOUSEKEEPERS =
            List.of("\"Reference Handler\"", "\"Finalizer\"", "\"Common-Cleaner\"");

    private ThreadDump() {}

    /** The top of each Java stack. A dump in a layout other than HotSpot's comes back whole. */
    static List<String> excerpt(String dump) {
        List<String> excerpt = new ArrayList<>();
        for (String thread : dump.split("\\R\\R+", -1)) {
            if (thread.startsWith("\"")
                    && thread.contains("\tat ")
                    && HOUSEKEEPERS.stream().noneMatch(thread::startsWith)) {
                thread.lines().limit(LINES_PER_THREAD).forEach(excerpt::add);
            }
        }
        return excerpt.isEmpty() ? dump.lines().toList() : excerpt;
    }
}
