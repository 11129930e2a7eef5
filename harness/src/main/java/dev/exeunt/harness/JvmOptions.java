package dev.exeunt.harness;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells when two JVM options ask for different things. */
final class JvmOptions {
    private static final Pattern BOOLEAN = Pattern.compile("-XX:([+-])(\\w+)");
    private static final Pattern VALUED = Pattern.compile("(?:-XX:|--)?(-?[\\w.-]+)[=:](.*)");
    private static final Pattern SIZE = Pattern.compile("-X(mx|ms|mn|ss)(.+)");
    private static final Pattern COLLECTOR =
            Pattern.compile("Use(Serial|Parallel|ConcMarkSweep|G1|Z|Shenandoah|Epsilon)GC");
    private static final Map<String, String> SYNONYMS = Map.of("-Xrs", "-XX:+ReduceSignalUsage");
    private static final Map<String, String> SIZES =
            Map.of("mx", "MaxHeapSize", "ms", "InitialHeapSize", "mn", "NewSize", "ss", "ThreadStackSize");
    private static final Set<String> REPEATABLE = Set.of(
            "-Xlog",
            "-javaagent",
            "-agentpath",
            "-agentlib",
            "-verbose",
            "add-opens",
            "add-exports",
            "add-modules",
            "patch-module",
            "-Xbootclasspath");

    private JvmOptions() {}

    /** Describes the first contradiction, if there is one. */
    static Optional<String> conflict(List<String> variant, List<String> needed) {
        for (String given : variant) {
            Map<String, String> set = settings(given);
            for (String need : needed) {
                if (settings(need).entrySet().stream()
                        .anyMatch(entry -> !set.getOrDefault(entry.getKey(), entry.getValue())
                                .equals(entry.getValue()))) {
                    return Optional.of("the variant's " + given + " contradicts this check's " + need);
                }
            }
        }
        return Optional.empty();
    }

    private static Map<String, String> settings(String spelling) {
        String option = SYNONYMS.getOrDefault(spelling, spelling);
        Matcher flag = BOOLEAN.matcher(option);
        if (flag.matches()) {
            boolean choosesCollector = flag.group(1).equals("+")
                    && COLLECTOR.matcher(flag.group(2)).matches();
            return choosesCollector
                    ? Map.of(flag.group(2), "+", "collector", flag.group(2))
                    : Map.of(flag.group(2), flag.group(1));
        }
        Matcher size = SIZE.matcher(option);
        if (size.matches()) {
            return Map.of(SIZES.getOrDefault(size.group(1), ""), size.group(2));
        }
        Matcher valued = VALUED.matcher(option);
        return valued.matches() && !REPEATABLE.contains(valued.group(1))
                ? Map.of(valued.group(1), valued.group(2))
                : Map.of();
    }
}
