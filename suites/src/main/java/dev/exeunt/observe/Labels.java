package dev.exeunt.observe;

import dev.exeunt.reports.model.HookInfo;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names for hooks and threads that stay the same from run to run and from release to release. */
final class Labels {
    private static final Pattern UNNAMED = Pattern.compile("|Thread-\\d+|pool-\\d+-thread-\\d+");

    /** Ids, ports, times, hashes and UUIDs. */
    private static final Pattern SERIAL = Pattern.compile(
            "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?<=@)\\p{XDigit}+\\b|\\b(?=[a-f]{0,31}\\d)[0-9a-f]{6,}\\b|\\d{3,}");

    private static final int SHOWN = 4;

    private Labels() {}

    /** A hook that was given no name goes by where it was registered. */
    static String of(HookInfo hook) {
        if (!UNNAMED.matcher(hook.thread()).matches()) {
            return SERIAL.matcher(hook.thread()).replaceAll("#");
        }
        String place = hook.registeredAt().replaceFirst(".*\\((.*)\\)", "$1");
        return place.matches(".*:\\d+") ? "hook at " + place : hook.type();
    }

    /** Which of a pool's threads it is, and how many there are, is chance. */
    static String ofThread(String name) {
        return SERIAL.matcher(name).replaceAll("#").replaceAll("\\d+", "#");
    }

    /** In any order the same text, which is short and yet differs whenever the labels do. */
    static String list(Stream<String> labels) {
        Map<String, Long> counts =
                labels.collect(Collectors.groupingBy(label -> label, TreeMap::new, Collectors.counting()));
        List<String> items = counts.entrySet().stream()
                .map(entry -> entry.getKey() + (entry.getValue() == 1 ? "" : " x" + entry.getValue()))
                .toList();
        return items.size() <= SHOWN
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, SHOWN - 1)) + " and " + (items.size() - SHOWN + 1) + " more ["
                        + Integer.toHexString(String.join("\n", items).hashCode()) + "]";
    }
}
