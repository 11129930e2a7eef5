package dev.exeunt.reports.baseline;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Matrix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** Writes the narrowest baseline that accepts the deviations in some results. */
public final class BaselineWriter {
    private static final String HEADER = """
            # Deviations that Exeunt accepts when given --baseline with this file.
            # Give each its reason, and widen a version (17, 11..17, 21..) where the deviation is wider.
            """;
    private static final String NO_REASON = "Not explained yet.";

    /** What the targets of one entry share. Only their versions vary. */
    private record Kind(String vendor, String vm, String variant, String reason) {}

    private BaselineWriter() {}

    public static String yaml(Results results) {
        // As ASCII with escapes, the text survives any locale of the shell that redirects it.
        Dump dump = new Dump(DumpSettings.builder()
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .setUseUnicodeEncoding(false)
                .build());
        Map<String, TargetInfo> targets =
                results.targets().stream().collect(Collectors.toMap(TargetInfo::id, target -> target));
        StringBuilder yaml = new StringBuilder(HEADER);
        for (Group group : new Matrix(results).deviations()) {
            if (!group.first().verdict().deviates()) {
                continue;
            }
            Map<Kind, List<Optional<JavaVersion>>> versions = new LinkedHashMap<>();
            for (Result result : group.results()) {
                TargetInfo target = Objects.requireNonNull(targets.get(result.target()));
                String reason = Objects.requireNonNullElse(result.knownReason(), "");
                Kind kind = new Kind(
                        target.vendor(),
                        target.vm(),
                        Objects.requireNonNullElse(target.variant(), ""),
                        reason.isBlank() ? NO_REASON : reason);
                versions.computeIfAbsent(kind, key -> new ArrayList<>()).add(JavaVersion.parse(target.version()));
            }
            versions.forEach((kind, seen) ->
                    yaml.append('\n').append(dump.dumpToString(List.of(entry(group.first(), kind, seen)))));
        }
        return yaml.toString();
    }

    private static Map<String, Object> entry(Result result, Kind kind, List<Optional<JavaVersion>> seen) {
        Map<String, Object> target = new LinkedHashMap<>();
        target.put("vendor", kind.vendor());
        target.put("vm", kind.vm());
        if (seen.stream().allMatch(Optional::isPresent)) {
            List<String> versions = seen.stream()
                    .map(version -> version.orElseThrow().atUpdateLevel().toString())
                    .distinct()
                    .toList();
            target.put("version", versions.size() == 1 ? versions.get(0) : versions);
        }
        target.put("variant", kind.variant());
        target.values().removeIf(value -> value.toString().isBlank());
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("check", result.check());
        entry.put("target", target);
        entry.put("outcome", result.outcome());
        entry.put("reason", kind.reason());
        return entry;
    }
}
