package dev.exeunt.reports.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JVM under test.
 *
 * @param id unique within one file, such as {@code temurin-25.0.3} or {@code temurin-25.0.3+zgc}
 * @param path as the user gave it, or as it was found
 * @param version its {@code java.version}, such as {@code 1.8.0_472} or {@code 26-ea}
 * @param vm its {@code java.vm.name}
 * @param build its {@code java.runtime.version}
 * @param platform operating system and architecture, such as {@code Linux amd64}
 * @param options the variant's options
 */
public record TargetInfo(
        String id,
        String path,
        String vendor,
        String version,
        String vm,
        String build,
        String platform,
        @Nullable String variant,
        List<String> options) {
    public TargetInfo {
        Fields.require(id, "id");
        path = Fields.text(path);
        vendor = Fields.text(vendor);
        version = Fields.text(version);
        vm = Fields.text(vm);
        build = Fields.text(build);
        platform = Fields.text(platform);
        options = Fields.list(options);
    }
}
