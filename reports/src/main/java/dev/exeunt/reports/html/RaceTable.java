package dev.exeunt.reports.html;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.view.Count;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The outcomes of one sampled check by targets, with how often each was seen. */
record RaceTable(String check, String link, List<Side> columns, List<Outcome> outcomes) {
    record Outcome(String name, List<Count> counts) {}

    static RaceTable of(Row row) {
        List<Side> columns = new ArrayList<>();
        List<Result> results = row.cells().stream().filter(Objects::nonNull).toList();
        Map<String, List<Count>> counts = new LinkedHashMap<>();
        for (Result result : results) {
            for (Count count : Count.of(result)) {
                counts.computeIfAbsent(
                                count.outcome(),
                                name -> new ArrayList<>(Collections.nCopies(results.size(), new Count(name, 0, ""))))
                        .set(columns.size(), count);
            }
            columns.add(Side.of(new Group(row.check(), List.of(result))));
        }
        List<Outcome> outcomes = counts.entrySet().stream()
                .map(each -> new Outcome(each.getKey(), each.getValue()))
                .toList();
        return new RaceTable(row.check().id(), Links.row(row.check().id()), columns, outcomes);
    }
}
