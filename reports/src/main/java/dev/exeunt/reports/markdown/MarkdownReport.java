package dev.exeunt.reports.markdown;

import static dev.exeunt.reports.markdown.Markdown.row;
import static dev.exeunt.reports.markdown.Markdown.tableHead;
import static dev.exeunt.reports.markdown.Markdown.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Account;
import dev.exeunt.reports.view.Count;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A summary for a GitHub step or a pull request. */
public final class MarkdownReport {
    /** The start of every {@code summary.md} that Exeunt writes. */
    public static final String SIGNATURE = "[//]: # (Written by Exeunt)";

    /** Six sections of this size stay under the 1 MiB that GitHub allows a step summary. */
    private static final int SECTION_BYTES = 160 * 1024;

    private static final int NAMES = 8;

    private final Matrix matrix;
    private final Writer out;

    private MarkdownReport(Matrix matrix, Writer out) {
        this.matrix = matrix;
        this.out = out;
    }

    public static void write(Matrix matrix, Writer out) throws IOException {
        new MarkdownReport(matrix, out).document();
    }

    private void document() throws IOException {
        Headline headline = Headline.of(matrix);
        Mode mode = matrix.results().mode();
        out.write(SIGNATURE + "\n\n## Exeunt " + mode + ": " + headline.word() + "\n\n" + text(headline.detail())
                + ".\n");
        section("", headline.notes(), "note", note -> "**Note:** " + text(note) + "\n\n");
        section(
                tableHead("Target", "Verdict", "Checks", "Vendor", "VM"),
                IntStream.range(0, matrix.targets().size()).boxed().toList(),
                "target",
                this::target);
        if (mode == Mode.OBSERVE) {
            section("### Outcomes\n\n", matrix.groups(), "outcome", this::observation);
            return;
        }
        List<Group> deviations = matrix.deviations();
        section(
                "### Deviations\n\n" + tableHead("Check", "Verdict", "Outcome", "Targets"),
                deviations,
                "deviation",
                MarkdownReport::deviation);
        section(
                "### Rows that differ\n\n" + tableHead("Check", "Verdict", "Outcome", "Targets"),
                matrix.differing(),
                "row",
                MarkdownReport::sides);
        if (mode == Mode.STRESS) {
            section(
                    "### Outcome counts\n\n" + tableHead("Check", "Target", "Verdict", "Outcome", "Runs", "Share"),
                    matrix.rows().stream()
                            .flatMap(row -> row.cells().stream())
                            .filter(Objects::nonNull)
                            .toList(),
                    "result",
                    MarkdownReport::counts);
        }
        section("### Evidence\n\n", deviations, "account", this::evidence);
    }

    /** Writes items while they fit, and says how many did not. */
    private <T> void section(String head, List<T> items, String noun, Function<T, String> render) throws IOException {
        if (items.isEmpty()) {
            return;
        }
        out.write("\n" + head);
        int room = SECTION_BYTES;
        int written = 0;
        while (written < items.size()) {
            String item = render.apply(items.get(written));
            room -= item.getBytes(UTF_8).length;
            if (room < 0) {
                break;
            }
            out.write(item);
            written++;
        }
        if (written < items.size()) {
            out.write("\n_Left out for size: " + Words.count(items.size() - written, "more " + noun)
                    + ". `index.html` has everything._\n");
        }
    }

    private String target(int column) {
        TargetInfo target = matrix.targets().get(column);
        Standing verdict = matrix.verdict(column);
        return row(
                text(target.id()),
                stress(verdict.name(), verdict),
                matrix.tally(matrix.rows(), column).summary(),
                text(target.vendor()),
                text(target.vm()));
    }

    private static String deviation(Group group) {
        return groupRow(group.check().id(), group);
    }

    private static String sides(Row row) {
        StringBuilder rows = new StringBuilder();
        for (Group side : row.sides()) {
            rows.append(groupRow(rows.isEmpty() ? row.check().id() : "", side));
        }
        return rows.toString();
    }

    private static String groupRow(String check, Group group) {
        return row(
                text(check),
                verdict(group.first()),
                text(Words.gist(group.first())),
                text(Words.some(group.targets(), NAMES)));
    }

    private static String counts(Result result) {
        StringBuilder rows = new StringBuilder();
        for (Count count : Count.seen(result)) {
            rows.append(row(
                    text(result.check()),
                    text(result.target()),
                    verdict(result),
                    text(count.outcome()),
                    String.valueOf(count.times()),
                    text(count.share())));
        }
        return rows.toString();
    }

    private String evidence(Group group) {
        // Markdown is not read inside the summary element, so it holds only Exeunt's own words.
        return "**" + group.first().verdict() + "** "
                + text(group.check().id() + " on " + group.first().target())
                + "\n\n<details><summary>Rule, events and the command that repeats it</summary>\n\n" + account(group)
                + "\n</details>\n\n";
    }

    private String observation(Group group) {
        return "#### " + text(Words.verdictAndGist(group.first())) + "\n\nOn " + text(Words.some(group.targets(), 30))
                + (group.results().size() > 1 ? " (the first is shown)" : "") + "\n\n" + account(group) + "\n";
    }

    private String account(Group group) {
        return Markdown.code(
                Account.of(group.check(), group.first(), matrix.results().mode()));
    }

    private static String verdict(Result result) {
        return stress(Words.verdict(result), Standing.of(result));
    }

    private static String stress(String word, Standing standing) {
        return standing == Standing.FAIL || standing == Standing.ERROR ? "**" + word + "**" : word;
    }
}
