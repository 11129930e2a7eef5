package dev.exeunt.reports.view;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One check across all targets. */
public final class Row {
    private final CheckInfo check;
    private final List<@Nullable Result> cells;

    Row(CheckInfo check, int targets) {
        this.check = check;
        this.cells = new ArrayList<>(Collections.nCopies(targets, null));
    }

    void put(int column, Result result) {
        cells.set(column, result);
    }

    public CheckInfo check() {
        return check;
    }

    /** One for each target, in order; null where there is no result. */
    public List<@Nullable Result> cells() {
        return Collections.unmodifiableList(cells);
    }

    /** Whether targets behaved differently. One that was not judged showed no behaviour, so it differs from none. */
    public boolean differs() {
        Set<String> behaviours = new HashSet<>();
        for (Result cell : cells) {
            if (cell != null && cell.verdict().judged()) {
                behaviours.add(cell.behaviour());
            }
        }
        return behaviours.size() > 1;
    }

    /** All results, those that read alike together. */
    public List<Group> groups() {
        Map<String, Group> groups = new LinkedHashMap<>();
        for (Result cell : cells) {
            if (cell != null) {
                groups.computeIfAbsent(Words.verdictAndGist(cell), key -> new Group(check, new ArrayList<>()))
                        .results()
                        .add(cell);
            }
        }
        return List.copyOf(groups.values());
    }

    /** The groups whose behaviour was seen. */
    public List<Group> sides() {
        return groups().stream()
                .filter(group -> group.first().verdict().judged())
                .toList();
    }
}
