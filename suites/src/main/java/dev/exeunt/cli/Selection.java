package dev.exeunt.cli;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.checks.CheckCase;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import picocli.CommandLine.Option;

/** The options that choose checks. */
final class Selection {
    @Option(
            names = "--only",
            paramLabel = "ID|TOPIC|GLOB",
            split = ",",
            completionCandidates = CompletionCommand.Ids.class,
            description = "Only these checks, such as hooks or 'exit/status-*'.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "ID|TOPIC|GLOB",
            split = ",",
            completionCandidates = CompletionCommand.Ids.class,
            description = "Leave these checks out.")
    private List<String> exclude = new ArrayList<>();

    /** Never empty. A filter that matches nothing is an error, since it is nearly always a typo. */
    List<CheckCase> checks() {
        Predicate<String> wanted = only.isEmpty() ? id -> true : anyOf("--only", only);
        Predicate<String> unwanted = anyOf("--exclude", exclude);
        List<CheckCase> checks = Catalogue.checks().stream()
                .filter(check -> wanted.test(check.id()) && !unwanted.test(check.id()))
                .toList();
        if (checks.isEmpty()) {
            throw new InputException("--exclude leaves no check");
        }
        return checks;
    }

    private static Predicate<String> anyOf(String option, List<String> patterns) {
        List<String> ids = Catalogue.ids();
        Set<String> matched = new HashSet<>();
        for (String pattern : patterns) {
            List<String> matches = ids.stream().filter(Selector.of(pattern)).toList();
            if (matches.isEmpty()) {
                throw new InputException(
                        option + " \"" + pattern + "\" matches no check." + Selector.didYouMean(pattern, ids));
            }
            matched.addAll(matches);
        }
        return matched::contains;
    }
}
