package dev.exeunt.harness.jdk;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JVM under test.
 *
 * @param id unique among the targets of one run, such as {@code temurin-25.0.3}
 * @param refusal what the JVM said when it refused the variant's options
 */
public record Target(
        String id,
        JavaCommand java,
        Facts facts,
        @Nullable Variant variant,
        @Nullable String refusal) {
    /** The release, at update level. */
    public JavaVersion version() {
        return facts.version();
    }

    /** Whether the probe found this capability. */
    public boolean has(Capability capability) {
        return facts.capabilities().contains(capability);
    }

    /** The options that every child gets. */
    public List<String> options() {
        return variant == null ? List.of() : variant.options();
    }
}
