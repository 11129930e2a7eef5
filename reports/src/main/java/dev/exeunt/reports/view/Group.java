package dev.exeunt.reports.view;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import java.util.List;

/** The results of one check on the targets that behaved alike. */
public record Group(CheckInfo check, List<Result> results) {
    public Result first() {
        return results.get(0);
    }

    public Standing standing() {
        return Standing.of(first());
    }

    public List<String> targets() {
        return results.stream().map(Result::target).toList();
    }
}
