package dev.exeunt.reports.console;

import static org.apache.commons.lang3.StringUtils.leftPad;
import static org.apache.commons.lang3.StringUtils.rightPad;

import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Account;
import dev.exeunt.reports.view.Count;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import dev.exeunt.reports.view.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The summary that ends a run. However much went wrong, it stays a few screens long. */
public final class ConsoleReport {
    private static final int FULL_ACCOUNTS = 10;
    private static final int BRIEF_ACCOUNTS = 40;
    private static final int SKIP_REASONS = 5;
    private static final int DIFFERING_ROWS = 40;
    private static final int NAMES = 6;
    private static final int GIST_LENGTH = 160;

    private final Matrix matrix;
    private final Screen screen;

    private ConsoleReport(Matrix matrix, Screen screen) {
        this.matrix = matrix;
        this.screen = screen;
    }

    public static void print(Results results, PrintWriter out, boolean colour) {
        Matrix matrix = new Matrix(results);
        Screen screen = new Screen(out, colour);
        ConsoleReport report = new ConsoleReport(matrix, screen);
        if (results.mode() == Mode.OBSERVE) {
            report.observations();
        } else {
            report.deviations();
            if (results.mode() == Mode.STRESS) {
                report.counts();
            }
            new TopicTable(matrix, screen).print();
            report.skips();
            report.differingRows();
        }
        report.verdict();
        out.flush();
    }

    private void observations() {
        for (Group group : matrix.groups()) {
            screen.end();
            screen.text(Words.verdict(group.first()), group.standing())
                    .bold((" " + group.first().outcome()).stripTrailing())
                    .end();
            account(group, Integer.MAX_VALUE);
        }
    }

    private void deviations() {
        List<Group> brief = new ArrayList<>();
        int told = 0;
        for (Group group : matrix.deviations()) {
            if (group.standing() == Standing.KNOWN || told++ >= FULL_ACCOUNTS) {
                brief.add(group);
                continue;
            }
            screen.end();
            title(group).end();
            account(group, NAMES);
        }
        if (!brief.isEmpty()) {
            screen.end();
        }
        for (Group group : brief.subList(0, Math.min(BRIEF_ACCOUNTS, brief.size()))) {
            title(group).line(" on " + Words.some(group.targets(), NAMES));
            String reason = group.first().knownReason();
            if (reason != null) {
                screen.line("  Known     " + reason);
            }
        }
        screen.leftOut(brief.size(), BRIEF_ACCOUNTS);
    }

    private Screen title(Group group) {
        Result result = group.first();
        return screen.text(Words.verdict(result), group.standing())
                .bold(" " + result.check())
                .text(result.outcome().isEmpty() ? "" : ": " + Text.clip(result.outcome(), GIST_LENGTH));
    }

    private void account(Group group, int names) {
        screen.line("  On        " + Words.some(group.targets(), names)
                + (group.results().size() > 1 ? " (the first is shown)" : ""));
        for (String line :
                Account.of(group.check(), group.first(), matrix.results().mode())) {
            screen.line("  " + line);
        }
    }

    private void counts() {
        int idWidth = Screen.width(matrix.targets().stream().map(TargetInfo::id).toList());
        for (Row row : matrix.rows()) {
            screen.heading(row.check().id());
            for (Result cell : row.cells()) {
                if (cell == null) {
                    continue;
                }
                screen.text("  " + rightPad(cell.target(), idWidth) + "  ")
                        .text(rightPad(cell.verdict().name(), 7), Standing.of(cell));
                String indent = "";
                List<Count> counts = Count.seen(cell);
                for (Count count : counts) {
                    screen.line(indent + leftPad(String.valueOf(count.times()), 7) + leftPad(count.share(), 8) + "  "
                            + count.outcome());
                    indent = " ".repeat(idWidth + 11);
                }
                if (counts.isEmpty()) {
                    screen.line(" " + Text.clip(Words.gist(cell), GIST_LENGTH));
                }
            }
        }
    }

    private void skips() {
        Map<String, Integer> reasons = new TreeMap<>();
        for (Result result : matrix.results().results()) {
            if (result.verdict() == Verdict.SKIP) {
                reasons.merge(Words.gist(result), 1, Integer::sum);
            }
        }
        if (reasons.isEmpty()) {
            return;
        }
        screen.heading("Skipped");
        reasons.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(SKIP_REASONS)
                .forEach(reason ->
                        screen.line(leftPad(reason.getValue() + " x ", 8) + Text.clip(reason.getKey(), GIST_LENGTH)));
        screen.leftOut(reasons.size(), SKIP_REASONS);
    }

    private void differingRows() {
        if (matrix.targets().size() < 2) {
            return;
        }
        List<Row> rows = matrix.differing();
        screen.heading(rows.isEmpty() ? "No rows differ" : "Rows that differ (" + rows.size() + ")");
        for (Row row : rows.subList(0, Math.min(DIFFERING_ROWS, rows.size()))) {
            screen.line("  " + row.check().id());
            List<Group> sides = row.sides();
            for (Group side : sides.subList(0, Math.min(NAMES, sides.size()))) {
                screen.text("    " + Words.verdict(side.first()), side.standing())
                        .line(" " + Text.clip(side.first().outcome(), GIST_LENGTH) + ": "
                                + Words.some(side.targets(), NAMES));
            }
            screen.leftOut(sides.size(), NAMES);
        }
        screen.leftOut(rows.size(), DIFFERING_ROWS);
    }

    private void verdict() {
        Headline headline = Headline.of(matrix);
        screen.end();
        headline.notes().forEach(screen::line);
        screen.text(headline.word(), headline.standing()).line("  " + headline.detail());
    }
}
