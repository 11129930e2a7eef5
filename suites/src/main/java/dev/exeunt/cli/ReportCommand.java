package dev.exeunt.cli;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.merge.StoredResults;
import dev.exeunt.reports.model.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Merge stored results, and write the reports that one run would give.",
        sortOptions = false)
final class ReportCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RESULTS", description = "A results.json, or a folder to search for them.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the reports. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("exeunt-results");

    @Override
    public Integer call() {
        Results results = StoredResults.load(inputs, out);
        Publisher.publish(results, ReportFolder.open(out), out, new Terminal(spec));
        return ExitStatus.of(results);
    }
}
