package dev.exeunt.reports.html;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One row of the page's matrix. */
record MatrixRow(CheckInfo check, String id, String link, boolean differs, List<Cell> cells) {
    record Cell(String classes, String link, String label, String gist) {}

    static MatrixRow of(Row row, Matrix matrix) {
        String check = row.check().id();
        boolean differs = row.differs();
        String commonest = differs
                ? Collections.max(
                                row.sides(),
                                Comparator.comparingInt(side -> side.results().size()))
                        .first()
                        .behaviour()
                : null;
        List<Cell> cells = new ArrayList<>();
        for (Result result : row.cells()) {
            String link = Links.cell(check, matrix.targets().get(cells.size()).id());
            Standing standing = Standing.of(result);
            if (result == null) {
                cells.add(new Cell(
                        standing.name(),
                        link,
                        matrix.isShard() ? "" : standing.name(),
                        matrix.isShard() ? Words.absence(matrix) : ""));
                continue;
            }
            String classes = standing.name()
                    + (standing == Standing.KNOWN ? " known-" + result.verdict() : "")
                    + (differs && !result.behaviour().equals(commonest) ? " minority" : "");
            cells.add(
                    new Cell(classes, link, standing == Standing.PASS ? "" : Words.verdict(result), Side.gist(result)));
        }
        return new MatrixRow(row.check(), Text.line(check), Links.row(check), differs, cells);
    }
}
