package dev.exeunt.reports.view;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Results laid out as checks by targets. */
public final class Matrix {
    private final Results results;
    private final Map<String, Integer> columns = new HashMap<>();
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final Map<String, List<Row>> topics = new LinkedHashMap<>();

    public Matrix(Results results) {
        this.results = results;
        for (TargetInfo target : results.targets()) {
            columns.put(target.id(), columns.size());
        }
        for (CheckInfo check : results.checks()) {
            Row row = new Row(check, results.targets().size());
            rows.put(check.id(), row);
            topics.computeIfAbsent(check.topic(), topic -> new ArrayList<>()).add(row);
        }
        for (Result result : results.results()) {
            Row row = Objects.requireNonNull(rows.get(result.check()), result.check());
            row.put(Objects.requireNonNull(columns.get(result.target()), result.target()), result);
        }
    }

    public Results results() {
        return results;
    }

    public List<TargetInfo> targets() {
        return results.targets();
    }

    public Collection<Row> rows() {
        return Collections.unmodifiableCollection(rows.values());
    }

    public Map<String, List<Row>> topics() {
        return Collections.unmodifiableMap(topics);
    }

    public @Nullable Result cell(String check, String target) {
        Row row = rows.get(check);
        Integer column = columns.get(target);
        return row == null || column == null ? null : row.cells().get(column);
    }

    /** Whether an empty cell is another shard's work, and so no news. */
    public boolean isShard() {
        return results.shard() != null;
    }

    public Tally tally(Collection<Row> part, int column) {
        return tally(part, column, column + 1);
    }

    public Tally total() {
        return tally(rows(), 0, targets().size());
    }

    private Tally tally(Collection<Row> part, int fromColumn, int toColumn) {
        Tally tally = new Tally();
        for (Row row : part) {
            for (Result cell : row.cells().subList(fromColumn, toColumn)) {
                if (cell != null || !isShard()) {
                    tally.add(cell);
                }
            }
        }
        return tally;
    }

    /** A target's verdict. A PASS with checks left unrun by an incomplete run is only MISSING. */
    public Standing verdict(int column) {
        Tally tally = tally(rows(), column);
        Standing overall = tally.overall(results.strict());
        boolean unfinished = !results.complete() && (isShard() || tally.count(Standing.MISSING) > 0);
        return unfinished && !overall.needsAccount() ? Standing.MISSING : overall;
    }

    public List<Row> differing() {
        return rows.values().stream().filter(Row::differs).toList();
    }

    public List<Group> groups() {
        return rows.values().stream().flatMap(row -> row.groups().stream()).toList();
    }

    /** Failures, errors, departures and known deviations, in that order. */
    public List<Group> deviations() {
        return groups().stream()
                .filter(group -> group.standing().needsAccount())
                .sorted(Comparator.comparing(Group::standing))
                .toList();
    }
}
