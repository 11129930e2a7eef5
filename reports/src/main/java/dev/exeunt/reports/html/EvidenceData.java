package dev.exeunt.reports.html;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.view.Count;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import dev.exeunt.reports.view.Words;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the page's script reads: one block about the targets and fixtures, then one per row, each made on demand. */
final class EvidenceData extends AbstractList<EvidenceData.Block> {
    public record Block(String id, Object content) {}

    public record Catalogue(List<Target> targets, Map<String, String> sources) {}

    public record Target(String id, String path, String description) {}

    public record RowData(CheckInfo check, List<Cell> cells) {}

    public record Cell(
            Standing standing,
            String verdict,
            String outcome,
            String expected,
            String actual,
            @Nullable String knownReason,
            String repeat,
            List<Count> counts,
            List<Run> runs) {}

    public record Run(Evidence run, String ending, List<String> fates, List<String> holders) {}

    private final Matrix matrix;
    private final List<Row> rows = new ArrayList<>();

    EvidenceData(Matrix matrix) {
        this.matrix = matrix;
        matrix.topics().values().forEach(rows::addAll);
    }

    @Override
    public int size() {
        return 1 + rows.size();
    }

    @Override
    public Block get(int index) {
        if (index == 0) {
            List<Target> targets = matrix.targets().stream()
                    .map(target -> new Target(Text.line(target.id()), target.path(), Words.target(target)))
                    .toList();
            return new Block(
                    "catalogue", new Catalogue(targets, matrix.results().sources()));
        }
        Row row = rows.get(index - 1);
        return new Block(
                "row-" + (index - 1),
                new RowData(row.check(), row.cells().stream().map(this::cell).toList()));
    }

    private Cell cell(@Nullable Result result) {
        if (result == null) {
            return new Cell(
                    Standing.MISSING,
                    Standing.MISSING.name(),
                    Words.absence(matrix),
                    "",
                    "",
                    null,
                    "",
                    List.of(),
                    List.of());
        }
        return new Cell(
                Standing.of(result),
                Words.verdict(result),
                result.outcome(),
                result.expected(),
                result.actual(),
                result.knownReason(),
                result.repeat(),
                Count.of(result),
                result.runs().stream().map(EvidenceData::run).toList());
    }

    private static Run run(Evidence run) {
        return new Run(
                run,
                Words.ending(run),
                run.hooks().stream().map(Words::fate).toList(),
                run.holders().stream().map(Words::holder).toList());
    }
}
