package dev.exeunt.harness.jdk;

import dev.exeunt.harness.process.Limits;
import java.time.Duration;
import java.util.Map;
import java.util.Set;

/**
 * What probing a JVM showed.
 *
 * @param properties a few of its system properties
 * @param startUp how long the probe took to report
 */
public record Facts(
        Map<String, String> properties,
        JavaVersion version,
        Set<Capability> capabilities,
        Duration startUp,
        Limits limits) {

    /** Empty when the JVM does not set it. */
    public String property(String name) {
        return properties.getOrDefault(name, "");
    }
}
