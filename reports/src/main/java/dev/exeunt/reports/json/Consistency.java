package dev.exeunt.reports.json;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of a results file that span its fields. */
final class Consistency {
    private Consistency() {}

    /** Throws {@link IllegalArgumentException} with the first rule that is broken. */
    static void check(Results results) {
        Set<String> targets =
                unique("target", results.targets().stream().map(TargetInfo::id).toList());
        Set<String> checks =
                unique("check", results.checks().stream().map(CheckInfo::id).toList());
        Set<List<String>> cells = new HashSet<>();
        for (Result result : results.results()) {
            if (!targets.contains(result.target())) {
                throw new IllegalArgumentException(
                        "a result is on \"" + result.target() + "\", which is not among its targets");
            }
            if (!checks.contains(result.check())) {
                throw new IllegalArgumentException(
                        "a result is of \"" + result.check() + "\", which is not among its checks");
            }
            if (!cells.add(List.of(result.check(), result.target()))) {
                throw new IllegalArgumentException(result.check() + " has two results on " + result.target());
            }
        }
    }

    private static Set<String> unique(String kind, List<String> ids) {
        if (ids.isEmpty()) {
            throw new IllegalArgumentException("it lists no " + kind + "s");
        }
        Set<String> seen = new HashSet<>();
        for (String id : ids) {
            if (!seen.add(id)) {
                throw new IllegalArgumentException("it lists the " + kind + " \"" + id + "\" twice");
            }
        }
        return seen;
    }
}
