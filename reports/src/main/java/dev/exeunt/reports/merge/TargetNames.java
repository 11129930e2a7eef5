package dev.exeunt.reports.merge;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.TargetInfo;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * Decides which targets of the parts are one JVM, and gives each JVM an id of its own.
 *
 * <p>Targets that are alike in all but their path are one JVM installed on several machines, as long as they share out
 * the checks. Once two paths have both run a check, they are two builds that only look alike.
 */
final class TargetNames {
    /** Comes before what a merge adds to an id. No run makes an id that has it. */
    private static final String MARK = "~";

    private final Set<TargetInfo> lookAlikes = new HashSet<>();
    private final Map<TargetInfo, TargetInfo> merged = new LinkedHashMap<>();

    private record Cell(TargetInfo jvm, String check) {}

    private record Ran(String path, Result result) {}

    TargetNames(List<Part> parts) {
        findLookAlikes(parts);
        Map<String, Map<TargetInfo, TargetInfo>> jvmsById = new HashMap<>();
        for (Part part : parts) {
            for (TargetInfo target : asRun(part).values()) {
                merged.putIfAbsent(identity(target), target);
                jvmsById.computeIfAbsent(target.id(), id -> new HashMap<>()).putIfAbsent(identity(target), target);
            }
        }
        Set<String> taken = new HashSet<>(jvmsById.keySet());
        new TreeMap<>(jvmsById)
                .values().stream().filter(jvms -> jvms.size() > 1).forEach(jvms -> rename(jvms, taken));
    }

    /** The part's targets by id, each named as before any merge renamed it, so that other parts still meet it. */
    private static Map<String, TargetInfo> asRun(Part part) {
        Map<String, TargetInfo> targets = new LinkedHashMap<>();
        for (TargetInfo target : part.results().targets()) {
            String id = part.results().merged() ? StringUtils.substringBefore(target.id(), MARK) : target.id();
            targets.put(target.id(), copy(target, id, target.path()));
        }
        return targets;
    }

    private void findLookAlikes(List<Part> parts) {
        Map<Cell, Ran> firstRuns = new HashMap<>();
        for (Part part : parts) {
            Map<String, TargetInfo> targets = asRun(part);
            for (Result result : part.results().results()) {
                TargetInfo target = Objects.requireNonNull(targets.get(result.target()));
                TargetInfo jvm = copy(target, target.id(), "");
                Ran ran = new Ran(target.path(), result.onTarget(target.id()));
                Ran first = firstRuns.putIfAbsent(new Cell(jvm, result.check()), ran);
                // An equal result is the very same run, met again in an earlier merge.
                if (first != null
                        && !first.path().equals(target.path())
                        && !first.result().equals(ran.result())) {
                    lookAlikes.add(jvm);
                }
            }
        }
    }

    private TargetInfo identity(TargetInfo target) {
        TargetInfo anywhere = copy(target, target.id(), "");
        return lookAlikes.contains(anywhere) ? target : anywhere;
    }

    /** Names namesakes by platform where that tells them apart, else by number. The order of the parts has no say. */
    private void rename(Map<TargetInfo, TargetInfo> jvms, Set<String> taken) {
        boolean byPlatform =
                jvms.keySet().stream().map(TargetInfo::platform).distinct().count() == jvms.size();
        int number = 0;
        for (TargetInfo jvm : jvms.keySet().stream()
                .sorted(Comparator.comparing(TargetInfo::toString))
                .toList()) {
            String id = jvm.id()
                    + MARK
                    + (byPlatform ? jvm.platform().toLowerCase(Locale.ROOT).replace(' ', '-') : ++number);
            while (!taken.add(id)) {
                id = jvm.id() + MARK + ++number;
            }
            merged.put(jvm, copy(jvm, id, Objects.requireNonNull(jvms.get(jvm)).path()));
        }
    }

    private static TargetInfo copy(TargetInfo target, String id, String path) {
        return new TargetInfo(
                id,
                path,
                target.vendor(),
                target.version(),
                target.vm(),
                target.build(),
                target.platform(),
                target.variant(),
                target.options());
    }

    /** In the order in which the parts first name them. */
    List<TargetInfo> targets() {
        return List.copyOf(merged.values());
    }

    /** The id in the merge of each of the part's ids. */
    Map<String, String> idsOf(Part part) {
        Map<String, String> ids = new LinkedHashMap<>();
        asRun(part)
                .forEach((id, target) -> ids.put(
                        id, Objects.requireNonNull(merged.get(identity(target))).id()));
        return ids;
    }
}
