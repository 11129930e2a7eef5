package dev.exeunt.reports.merge;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Shard;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.HashSet;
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
            gaps.addAll(gapsIn(part, targets, checks));
        }
        shardedRuns.forEach((run, shards) -> gapIn(run, shards).ifPresent(gaps::add));
        return List.copyOf(gaps);
    }

    private List<String> gapsIn(Part part, Set<String> targets, Set<String> checks) {
        Results results = part.results();
        long emptyCells =
                (long) targets.size() * checks.size() - results.results().size();
        // A whole merge has empty cells where its runs chose different checks.
        if (results.complete() && (emptyCells <= 0 || results.shard() != null || results.merged())) {
            return List.of();
        }
        long missing = missing(targets, checks);
        // A stress run that was stopped has a result in every cell, and no other part can finish it.
        if (emptyCells > 0 && missing == 0) {
            return List.of();
        }
        if (results.complete()) {
            return List.of(part.name() + " lacks " + Words.count(missing, "result") + ".");
        }
        if (results.gaps().isEmpty()) {
            return List.of("The run in " + part.name() + " was cut short.");
        }
        return missing < emptyCells ? List.of(partlyFilled(missing, targets)) : results.gaps();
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
        String lack = lack(missing, run.targets());
        if (absent == 0) {
            return shards.stream().allMatch(part -> part.results().complete())
                    ? Optional.of("The shards lack " + lack + ".")
                    : Optional.empty();
        }
        if (missing < (long) run.targets().size() * run.checks().size() - cellsIn(shards)) {
            return Optional.of(partlyFilled(missing, run.targets()));
        }
        String listed = IntStream.rangeClosed(1, run.count())
                .filter(index -> !present.contains(index))
                .limit(NAMES)
                .mapToObj(index -> new Shard(index, run.count()).toString())
                .collect(Collectors.joining(", ", "", absent > NAMES ? " and " + (absent - NAMES) + " more" : ""));
        return Optional.of(
                (absent == 1 ? "Shard " + listed + " is" : "Shards " + listed + " are") + " missing: " + lack + ".");
    }

    /** An earlier merge does not record which shards it holds, so once it fills a gap in part, none can be named. */
    private static String partlyFilled(long missing, Set<String> targets) {
        return "Missing: " + lack(missing, targets) + ".";
    }

    private static String lack(long missing, Set<String> targets) {
        return Words.count(missing, "result") + " on " + Words.some(List.copyOf(targets), NAMES);
    }

    private int cellsIn(List<Part> parts) {
        Set<List<String>> cells = new HashSet<>();
        for (Part part : parts) {
            Map<String, String> ids = names.idsOf(part);
            for (Result result : part.results().results()) {
                cells.add(List.of(result.check(), Objects.requireNonNull(ids.get(result.target()))));
            }
        }
        return cells.size();
    }

    private long missing(Set<String> targets, Set<String> checks) {
        return checks.stream()
                .mapToLong(check -> targets.stream()
                        .filter(target -> !hasResult.test(check, target))
                        .count())
                .sum();
    }
}
