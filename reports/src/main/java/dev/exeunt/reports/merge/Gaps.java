package dev.exeunt.reports.merge;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Shard;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what a merge lacks. It goes by the empty cells, so a gap that another part has filled is none. */
final class Gaps {
    private static final int NAMES = 6;

    /** The shards of one run, which all list the same work. */
    private record ShardedRun(int count, Set<String> targets, Set<String> checks) {}

    private final TargetNames names;
    private final BiPredicate<String, String> hasResult;

    /** {@code hasResult} tests a check and a merged target id. */
    Gaps(TargetNames names, BiPredicate<String, String> hasResult) {
        this.names = names;
        this.hasResult = hasResult;
    }

    List<String> of(List<Part> parts) {
        Set<String> gaps = new LinkedHashSet<>();
        Map<ShardedRun, List<Part>> shardedRuns = new LinkedHashMap<>();
        for (Part part : parts) {
            Results results = part.results();
            Set<String> targets = new LinkedHashSet<>(names.idsOf(part).values());
            Set<String> checks = results.checks().stream().map(CheckInfo::id).collect(Collectors.toSet());
            if (results.shard() != null) {
                shardedRuns
                        .computeIfAbsent(
                                new ShardedRun(results.shard().count(), targets, checks), run -> new ArrayList<>())
                        .add(part);
            }
            boolean hadEmptyCells = results.results().size() < (long) targets.size() * checks.size();
            if (!results.complete()) {
                // A stress run that was stopped has a result in every cell, and no other part can finish it.
                if (!hadEmptyCells || missing(targets, checks) > 0) {
                    gaps.addAll(
                            results.gaps().isEmpty()
                                    ? List.of("The run in " + part.name() + " was cut short.")
                                    : results.gaps());
                }
            } else if (results.shard() == null && !results.merged() && hadEmptyCells && missing(targets, checks) > 0) {
                gaps.add(part.name() + " lacks " + Words.count(missing(targets, checks), "result") + ".");
            }
        }
        shardedRuns.forEach((run, shards) -> gapIn(run, shards).ifPresent(gaps::add));
        return List.copyOf(gaps);
    }

    private Optional<String> gapIn(ShardedRun run, List<Part> shards) {
        long missing = missing(run.targets(), run.checks());
        if (missing == 0) {
            return Optional.empty();
        }
        Set<Integer> present = shards.stream()
                .map(part -> Objects.requireNonNull(part.results().shard()).index())
                .collect(Collectors.toSet());
        int absent = run.count() - present.size();
        String lack = Words.count(missing, "result") + " on " + Words.some(List.copyOf(run.targets()), NAMES);
        if (absent == 0) {
            return shards.stream().allMatch(part -> part.results().complete())
                    ? Optional.of("The shards lack " + lack + ".")
                    : Optional.empty();
        }
        String listed = IntStream.rangeClosed(1, run.count())
                .filter(index -> !present.contains(index))
                .limit(NAMES)
                .mapToObj(index -> new Shard(index, run.count()).toString())
                .collect(Collectors.joining(", ", "", absent > NAMES ? " and " + (absent - NAMES) + " more" : ""));
        return Optional.of(
                (absent == 1 ? "Shard " + listed + " is" : "Shards " + listed + " are") + " missing: " + lack + ".");
    }

    private long missing(Set<String> targets, Set<String> checks) {
        return checks.stream()
                .mapToLong(check -> targets.stream()
                        .filter(target -> !hasResult.test(check, target))
                        .count())
                .sum();
    }
}
