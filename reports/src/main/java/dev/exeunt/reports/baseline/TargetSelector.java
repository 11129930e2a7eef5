package dev.exeunt.reports.baseline;

import dev.exeunt.reports.Glob;
import dev.exeunt.reports.model.TargetInfo;
import java.util.List;
import org.apache.commons.io.IOCase;

/** The targets that an entry speaks of. Every list must have a match, except that an empty one matches all. */
record TargetSelector(
        List<String> vendors,
        List<String> vms,
        List<String> platforms,
        List<String> variants,
        List<VersionRange> versions) {
    static final TargetSelector ALL = new TargetSelector(List.of(), List.of(), List.of(), List.of(), List.of());

    boolean matches(TargetInfo target) {
        return anyWithin(vendors, target.vendor())
                && anyWithin(vms, target.vm())
                && anyWithin(platforms, target.platform())
                && (variants.isEmpty() || (target.variant() != null && variants.contains(target.variant())))
                && (versions.isEmpty()
                        || JavaVersion.parse(target.version())
                                .filter(this::inRange)
                                .isPresent());
    }

    private boolean inRange(JavaVersion version) {
        return versions.stream().anyMatch(range -> range.contains(version));
    }

    private static boolean anyWithin(List<String> parts, String name) {
        return parts.isEmpty()
                || parts.stream()
                        .anyMatch(part ->
                                Glob.of("*" + part + "*", IOCase.INSENSITIVE).test(Entry.plain(name)));
    }
}
