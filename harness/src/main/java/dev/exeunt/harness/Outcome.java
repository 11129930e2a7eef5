package dev.exeunt.harness;

import dev.exeunt.harness.jdk.JavaVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A named thing that a run may do, and the releases that were measured to do it. */
public final class Outcome {
    private record Range(
            @Nullable JavaVersion first, @Nullable JavaVersion last) {
        boolean holds(JavaVersion version) {
            return (first == null || version.compareToBound(first) >= 0)
                    && (last == null || version.compareToBound(last) <= 0);
        }

        @Override
        public String toString() {
            if (first == null) {
                return "through " + last;
            }
            return last == null ? "since " + first : first.equals(last) ? "on " + first : first + " to " + last;
        }
    }

    private final String name;
    private final Consumer<RunAssert> signs;
    private final boolean defect;
    private final List<Range> ranges = new ArrayList<>();

    private Outcome(String name, Consumer<RunAssert> signs, boolean defect) {
        this.name = name;
        this.signs = signs;
        this.defect = defect;
    }

    /** An outcome that is allowed on every release, unless ranges are added. */
    public static Outcome outcome(String name, Consumer<RunAssert> signs) {
        return new Outcome(name, signs, false);
    }

    /** An outcome that is never allowed, named so that a baseline can refer to it. */
    public static Outcome defect(String name, Consumer<RunAssert> signs) {
        return new Outcome(name, signs, true);
    }

    /** Allows it on this release and all before. {@code "17"} takes in every update of 17. */
    public Outcome through(String last) {
        return within(null, bound(last));
    }

    /** Allows it on this release and all after. */
    public Outcome since(String first) {
        return within(bound(first), null);
    }

    /** Allows it on these two releases and those between. */
    public Outcome between(String first, String last) {
        return within(bound(first), bound(last));
    }

    /** Allows it on this release. */
    public Outcome on(String release) {
        return between(release, release);
    }

    String name() {
        return name;
    }

    Consumer<RunAssert> signs() {
        return signs;
    }

    boolean isDefect() {
        return defect;
    }

    boolean isMeasuredOn(JavaVersion version) {
        return ranges.stream().anyMatch(range -> range.holds(version));
    }

    boolean hasRanges() {
        return !ranges.isEmpty();
    }

    String scope() {
        return defect ? "never allowed" : ranges.stream().map(Range::toString).collect(Collectors.joining(", "));
    }

    private Outcome within(@Nullable JavaVersion first, @Nullable JavaVersion last) {
        ranges.add(new Range(first, last));
        return this;
    }

    private static JavaVersion bound(String text) {
        return JavaVersion.parse(text).orElseThrow(() -> new IllegalArgumentException("not a version: " + text));
    }
}
