package dev.exeunt.reports.console;

import static org.apache.commons.lang3.StringUtils.leftPad;
import static org.apache.commons.lang3.StringUtils.rightPad;

import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The table of topics by targets. Many targets are numbered, and a long row of them is folded. */
final class TopicTable {
    private static final int LINE_WIDTH = 110;
    private static final int NAMED_TARGETS = 3;
    private static final String KEY = "F failed, E in error, D differed, K known, ? not run, - all skipped";

    private final Matrix matrix;
    private final Screen screen;
    private final int topicWidth;

    TopicTable(Matrix matrix, Screen screen) {
        this.matrix = matrix;
        this.screen = screen;
        this.topicWidth =
                Math.max("Topic".length(), Screen.width(matrix.topics().keySet())) + 2;
    }

    void print() {
        int targets = matrix.targets().size();
        List<Integer> columns = new ArrayList<>();
        int used = topicWidth;
        for (int column = 0; column < targets; column++) {
            if (!columns.isEmpty() && used + width(column) > LINE_WIDTH) {
                printColumns(columns);
                columns.clear();
                used = topicWidth;
            }
            columns.add(column);
            used += width(column);
        }
        printColumns(columns);
        if (targets > 1) {
            screen.text(KEY, Standing.SKIP).end();
            printTargets();
        }
    }

    private void printColumns(List<Integer> columns) {
        Map<Integer, Integer> widths = new LinkedHashMap<>();
        for (int column : columns) {
            widths.put(column, widths.size() == columns.size() - 1 ? 0 : width(column));
        }
        screen.end();
        screen.bold(rightPad("Topic", topicWidth));
        widths.forEach((column, width) -> screen.bold(rightPad(title(column), width)));
        screen.end();
        matrix.topics().forEach((topic, rows) -> {
            screen.text(rightPad(topic, topicWidth));
            widths.forEach((column, width) -> {
                Tally tally = matrix.tally(rows, column);
                screen.text(rightPad(cell(tally), width), tone(tally));
            });
            screen.end();
        });
    }

    private void printTargets() {
        int idWidth = Screen.width(matrix.targets().stream().map(TargetInfo::id).toList()) + 2;
        screen.end();
        for (int column = 0; column < matrix.targets().size(); column++) {
            Standing verdict = matrix.verdict(column);
            screen.text(numbered() ? leftPad(title(column), 3) + "  " : "")
                    .text(rightPad(matrix.targets().get(column).id() + " ", idWidth))
                    .text(rightPad(verdict.name(), 8), verdict)
                    .line(matrix.tally(matrix.rows(), column).summary());
        }
    }

    private boolean numbered() {
        return matrix.targets().size() > NAMED_TARGETS;
    }

    private String title(int column) {
        return numbered()
                ? String.valueOf(column + 1)
                : matrix.targets().get(column).id();
    }

    private int width(int column) {
        int width = Math.max(3, title(column).length());
        for (List<Row> rows : matrix.topics().values()) {
            width = Math.max(width, cell(matrix.tally(rows, column)).length());
        }
        return width + 2;
    }

    private String cell(Tally tally) {
        if (matrix.targets().size() == 1) {
            return tally.summary();
        }
        StringJoiner marks = new StringJoiner(",")
                .setEmptyValue(tally.count(Standing.PASS) > 0 ? "ok" : tally.count(Standing.SKIP) > 0 ? "-" : "");
        for (Standing standing : Standing.values()) {
            if (tally.count(standing) > 0 && (standing.needsAccount() || standing == Standing.MISSING)) {
                marks.add(tally.count(standing)
                        + (standing == Standing.MISSING ? "?" : standing.name().substring(0, 1)));
            }
        }
        return marks.toString();
    }

    private static Standing tone(Tally tally) {
        for (Standing standing : Standing.values()) {
            if (tally.count(standing) > 0) {
                return standing;
            }
        }
        return Standing.SKIP;
    }
}
