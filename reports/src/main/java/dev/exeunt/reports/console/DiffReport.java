package dev.exeunt.reports.console;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.diff.Change;
import dev.exeunt.reports.diff.Diff;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a diff. A change that several pairs of targets share is told once. */
public final class DiffReport {
    private static final int NAMES = 6;

    private final Diff diff;
    private final Screen screen;
    private final StringJoiner totals = new StringJoiner(", ");

    private DiffReport(Diff diff, Screen screen) {
        this.diff = diff;
        this.screen = screen;
    }

    public static void print(Diff diff, PrintWriter out, boolean colour) {
        new DiffReport(diff, new Screen(out, colour)).print();
        out.flush();
    }

    private void print() {
        screen.bold("Compared").end();
        diff.pairing().pairs().forEach(pair -> screen.line("  " + pair.title()));
        changes(Change.Kind.REGRESSION, "Regressions");
        changes(Change.Kind.FIX, "Fixes");
        changes(Change.Kind.CHANGED, "Changed outcomes");
        changes(Change.Kind.ADDED, "Checks added");
        changes(Change.Kind.GONE, "Checks gone");
        targets(diff.pairing().added(), "Targets added");
        targets(diff.pairing().gone(), "Targets gone");
        screen.end();
        diff.gaps().forEach(screen::line);
        if (diff.exitStatus() == ExitStatus.FAILURES) {
            screen.text("Differences", Standing.DIFFERS).line("  " + totals);
        } else {
            screen.text(diff.gaps().isEmpty() ? "No differences" : "No differences in what was run", Standing.PASS)
                    .end();
        }
    }

    private void changes(Change.Kind kind, String title) {
        List<Change> changes = diff.changes(kind);
        heading(title, changes.size());
        Map<List<String>, List<String>> pairsByStory = new LinkedHashMap<>();
        for (Change change : changes) {
            pairsByStory
                    .computeIfAbsent(List.of(change.check(), story(change)), story -> new ArrayList<>())
                    .add(change.pair().title());
        }
        pairsByStory.forEach((story, pairs) -> {
            screen.text("  ")
                    .bold(story.get(0))
                    .line(diff.pairing().pairs().size() > 1 ? "  on " + Words.some(pairs, NAMES) : "");
            screen.line("    " + story.get(1));
        });
    }

    private static String story(Change change) {
        return Stream.of(change.before(), change.after())
                .filter(Objects::nonNull)
                .map(Words::verdictAndGist)
                .collect(Collectors.joining("  ->  "));
    }

    private void targets(List<TargetInfo> targets, String title) {
        heading(title, targets.size());
        targets.forEach(target -> screen.line("  " + target.id()));
    }

    private void heading(String title, int size) {
        if (size > 0) {
            screen.heading(title + " (" + size + ")");
            totals.add(title.toLowerCase(Locale.ROOT) + ": " + size);
        }
    }
}
