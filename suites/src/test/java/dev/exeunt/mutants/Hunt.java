package dev.exeunt.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.mutants.Fate.Kind;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The ways of finding out what becomes of mutants. */
record Hunt(Laboratory laboratory, Fates fates) {
    /** Many times what the slowest of the races listed as {@code stress} was measured to need. */
    private static final int MOST_REPEATS = 3000;

    private static final int CONTROL_REPEATS = 20;

    /** Runs each mutant that has one against its listed check, all at once. */
    Map<Mutant, Result> listed(Map<Mutant, Target> targets) {
        Map<Mutant, Trial> trials = trials(targets, Fate::isByRun);
        laboratory.runControl(
                trials.values().stream().map(trial -> trial.check().id()).toList());
        return run(trials, Sampling.BRIEF);
    }

    /** Repeats each mutant's listed race until it deviates. The control must get through some repeats first. */
    Map<Mutant, Result> stress(Map<Mutant, Target> targets) {
        Map<Mutant, Trial> trials = trials(targets, Fate::isByStress);
        List<Trial> controls = trials.values().stream()
                .map(trial -> new Trial(trial.check(), laboratory.control()))
                .distinct()
                .toList();
        assertThat(Laboratory.run(controls, repeats(CONTROL_REPEATS), result -> false))
                .as("the control")
                .allSatisfy(healthy ->
                        assertThat(healthy.verdict()).as(healthy.actual()).isEqualTo(Verdict.PASS));
        return run(trials, repeats(MOST_REPEATS));
    }

    /** Tries the checks that catch its relatives, and then all others, until one gives FAIL. */
    Optional<Result> search(Mutant mutant, Target target) {
        List<String> suspects = fates.suspects(mutant);
        List<Result> catches = new ArrayList<>(catches(target, suspects, true));
        if (catches.stream().noneMatch(Hunt::fails)) {
            catches.addAll(catches(
                    target,
                    Catalogue.ids().stream()
                            .filter(id -> !suspects.contains(id))
                            .toList(),
                    true));
        }
        return best(catches);
    }

    List<Result> catches(Target target, List<String> ids, boolean untilFail) {
        laboratory.runControl(ids);
        List<Trial> trials =
                ids.stream().map(id -> new Trial(Laboratory.check(id), target)).toList();
        return Laboratory.run(
                        trials, Sampling.BRIEF, result -> untilFail && fails(result) && laboratory.catches(result))
                .stream()
                .filter(laboratory::catches)
                .toList();
    }

    /** A FAIL before a DIFFERS, and a check that is no race before one that is. */
    static Optional<Result> best(List<Result> catches) {
        return catches.stream()
                .min(Comparator.comparing((Result result) -> !fails(result))
                        .thenComparing(result -> !result.counts().isEmpty()));
    }

    static Fate fateOf(Result caught) {
        return new Fate(fails(caught) ? Kind.FAIL : Kind.DIFFERS, caught.check());
    }

    private Map<Mutant, Trial> trials(Map<Mutant, Target> targets, Predicate<Fate> wanted) {
        Map<Mutant, Trial> trials = new LinkedHashMap<>();
        targets.forEach((mutant, target) -> fates.of(mutant)
                .filter(wanted)
                .ifPresent(fate -> trials.put(mutant, new Trial(Laboratory.check(fate.detail()), target))));
        return trials;
    }

    private static Map<Mutant, Result> run(Map<Mutant, Trial> trials, Sampling sampling) {
        Iterator<Result> results = Laboratory.run(List.copyOf(trials.values()), sampling, result -> false)
                .iterator();
        Map<Mutant, Result> found = new HashMap<>();
        trials.keySet().forEach(mutant -> found.put(mutant, results.next()));
        return found;
    }

    private static Sampling repeats(int most) {
        return new Sampling(1, most, false, true);
    }

    private static boolean fails(Result result) {
        return result.verdict() == Verdict.FAIL;
    }
}
