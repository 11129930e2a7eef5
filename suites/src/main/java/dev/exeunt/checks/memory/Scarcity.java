package dev.exeunt.checks.memory;

import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import java.util.stream.Stream;

/** Launches a fixture with so little of one resource that running out of it is quick, and safe for the machine. */
public final class Scarcity {
    private static final String SMALL_HEAP = "-Xmx16m";

    private Scarcity() {}

    /** With the JVM's usual response to running out. The resource is the fixture's argument. */
    static Launch of(Jvm jvm, Class<?> fixture, String resource) {
        return unflagged(limit(jvm.launch(fixture, resource), resource));
    }

    /** With a flag that changes that response. */
    static Launch flagged(Jvm jvm, Class<?> fixture, String resource, String flag) {
        Launch launch = limit(jvm.launch(fixture, resource), resource).options(flag);
        Stream.of("ExitOnOutOfMemoryError", "CrashOnOutOfMemoryError")
                .filter(other -> !flag.contains(other))
                .forEach(other -> launch.assuming("-XX:-" + other));
        return launch;
    }

    /** For a heap that is filled to the last bytes, where what happens depends on the collector. */
    public static Launch brimming(Jvm jvm, Class<?> fixture) {
        return unflagged(
                jvm.launch(fixture).options("-Xmx8m", "-XX:+UseSerialGC").heavy());
    }

    private static Launch unflagged(Launch launch) {
        return launch.assuming("-XX:-ExitOnOutOfMemoryError", "-XX:-CrashOnOutOfMemoryError");
    }

    private static Launch limit(Launch launch, String resource) {
        launch.assuming("-XX:-UseEpsilonGC").heavy();
        return switch (resource) {
            case "heap", "array-size" -> launch.options(SMALL_HEAP);
            case "metaspace" -> launch.options("-XX:MaxMetaspaceSize=16m");
            case "direct-buffers" -> launch.options("-XX:MaxDirectMemorySize=1m");
            default -> launch;
        };
    }
}
