package dev.exeunt.cli;

import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.console.ConsoleReport;
import dev.exeunt.reports.model.Results;
import java.nio.file.Path;

/** The end of every command that makes results. */
final class Publisher {
    private Publisher() {}

    /** Prints the summary even when the reports cannot be written, so that a full disk does not cost the verdicts. */
    static void publish(Results results, ReportFolder folder, Path path, Terminal terminal) {
        try {
            folder.write(results);
        } finally {
            ConsoleReport.print(results, terminal.out(), terminal.hasColour());
        }
        terminal.line("Reports: " + path.resolve("index.html"));
    }
}
