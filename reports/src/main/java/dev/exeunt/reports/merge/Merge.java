package dev.exeunt.reports.merge;

import dev.exeunt.reports.InputException;
import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Puts results together as one run would have given them, and refuses those that contradict each other. */
public final class Merge {
    /** Every report has a cell for each check and target, however few results there are. */
    static final long MAX_CELLS = 1_000_000;

    private static final List<Verdict> MILDEST_FIRST =
            List.of(Verdict.SKIP, Verdict.PASS, Verdict.DIFFERS, Verdict.ERROR, Verdict.FAIL);

    private record From<T>(Part part, T value) {}

    private final Part first;
    private final Map<String, From<CheckInfo>> checks = new LinkedHashMap<>();
    private final Map<String, From<String>> sources = new LinkedHashMap<>();
    private final Map<List<String>, From<Result>> cells = new HashMap<>();
    private final Set<Result> sampled = new HashSet<>();

    private Merge(Part first) {
        this.first = first;
    }

    public static Results of(List<Part> parts) {
        Merge merge = new Merge(parts.get(0));
        TargetNames names = new TargetNames(parts);
        for (Part part : parts) {
            merge.add(part, names.idsOf(part));
        }
        return merge.finish(parts, names);
    }

    private void add(Part part, Map<String, String> targetIds) {
        Results results = part.results();
        if (results.mode() != first.results().mode()) {
            throw conflict(
                    first,
                    part,
                    "one is from \"exeunt " + first.results().mode() + "\" and the other from \"exeunt "
                            + results.mode() + "\"");
        }
        if (results.strict() != first.results().strict()) {
            throw conflict(first, part, "only one was run with --strict, so no exit status fits both");
        }
        for (CheckInfo check : results.checks()) {
            agree(checks, check.id(), new From<>(part, check), "the rule of ");
        }
        results.sources().forEach((name, source) -> agree(sources, name, new From<>(part, source), "the source of "));
        for (Result result : results.results()) {
            String target = Objects.requireNonNull(targetIds.get(result.target()));
            Result renamed = result.onTarget(target);
            // The same samples must not be counted twice.
            if (results.mode() != Mode.STRESS || sampled.add(renamed)) {
                cells.merge(List.of(result.check(), target), new From<>(part, renamed), this::reconcile);
            }
        }
    }

    private static <T> void agree(Map<String, From<T>> known, String name, From<T> next, String what) {
        From<T> earlier = known.putIfAbsent(name, next);
        if (earlier != null && !earlier.value().equals(next.value())) {
            throw conflict(
                    earlier.part(), next.part(), "they differ on " + what + name + ". Run both with the same Exeunt");
        }
    }

    private From<Result> reconcile(From<Result> earlier, From<Result> later) {
        Result one = earlier.value();
        Result other = later.value();
        if (first.results().mode() == Mode.STRESS) {
            return new From<>(earlier.part(), pooled(one, other));
        }
        if (!one.behaviour().equals(other.behaviour()) || one.known() != other.known()) {
            throw conflict(
                    earlier.part(),
                    later.part(),
                    one.check() + " on " + one.target() + " is \"" + Words.verdictAndGist(one) + "\" in one and \""
                            + Words.verdictAndGist(other)
                            + "\" in the other. Leave one out, or compare them with \"exeunt diff\"");
        }
        return earlier;
    }

    /** More samples of one race: the counts add up, and a failure that either saw stands. */
    private Result pooled(Result one, Result other) {
        Map<String, Long> counts = new LinkedHashMap<>(one.counts());
        other.counts().forEach((outcome, times) -> counts.merge(outcome, times, Long::sum));
        Result worse = Collections.max(
                List.of(one, other),
                Comparator.comparing((Result each) -> each.fails(first.results().strict()))
                        .thenComparing(each ->
                                each.verdict() != Verdict.PASS && each.verdict() != Verdict.SKIP && !each.known())
                        .thenComparingInt(each -> MILDEST_FIRST.indexOf(each.verdict())));
        return new Result(
                worse.check(),
                worse.target(),
                worse.verdict(),
                worse.known(),
                worse.knownReason(),
                worse.outcome(),
                worse.expected(),
                worse.actual(),
                counts,
                worse.repeat(),
                one.millis() + other.millis(),
                worse.runs());
    }

    private Results finish(List<Part> parts, TargetNames names) {
        List<TargetInfo> targets = names.targets();
        if ((long) checks.size() * targets.size() > MAX_CELLS) {
            throw new InputException(checks.size() + " checks on " + targets.size()
                    + " targets are too many: the limit is " + MAX_CELLS + " cells.");
        }
        List<Result> results = new ArrayList<>();
        for (String check : checks.keySet()) {
            for (TargetInfo target : targets) {
                From<Result> cell = cells.get(List.of(check, target.id()));
                if (cell != null) {
                    results.add(cell.value());
                }
            }
        }
        Map<String, String> texts = new LinkedHashMap<>();
        sources.forEach((name, source) -> texts.put(name, source.value()));
        List<String> gaps = new Gaps(names, (check, target) -> cells.containsKey(List.of(check, target))).of(parts);
        Results model = first.results();
        boolean oneSeed =
                parts.stream().allMatch(part -> Objects.equals(part.results().seed(), model.seed()));
        return new Results(
                Results.SCHEMA,
                gaps.isEmpty(),
                model.mode(),
                model.exeuntVersion(),
                model.strict(),
                null,
                oneSeed ? model.seed() : null,
                parts.size() > 1 || model.merged(),
                gaps,
                targets,
                checks.values().stream().map(From::value).toList(),
                results,
                texts);
    }

    private static InputException conflict(Part one, Part other, String reason) {
        return new InputException(one.name() + " and " + other.name() + " conflict: " + reason + ".");
    }
}
