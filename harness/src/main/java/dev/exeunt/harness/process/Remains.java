package dev.exeunt.harness.process;

import dev.exeunt.harness.Event;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What a child left.
 *
 * @param status absent when the harness had to end it
 * @param files in its working folder, by relative name, with their sizes
 * @param perfDataLeft whether HotSpot's perf-data file outlived it
 */
public record Remains(
        OptionalInt status,
        long micros,
        List<Event> events,
        String stdout,
        String stderr,
        Map<String, Long> files,
        boolean perfDataLeft) {}
