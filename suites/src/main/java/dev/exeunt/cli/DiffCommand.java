package dev.exeunt.cli;

import dev.exeunt.reports.console.DiffReport;
import dev.exeunt.reports.diff.Diff;
import dev.exeunt.reports.merge.StoredResults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Show what changed between two results.", sortOptions = false)
final class DiffCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "A results.json, or a folder to search for them.")
    @SuppressWarnings("NullAway.Init")
    private Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The results to compare with those.")
    @SuppressWarnings("NullAway.Init")
    private Path after;

    @Option(
            names = "--pair",
            paramLabel = "OLD=NEW",
            description = "Compare these two targets, by id. Default: each target with its counterpart.")
    private List<String> pairs = new ArrayList<>();

    @Override
    public Integer call() {
        Diff diff = Diff.of(StoredResults.load(List.of(before)), StoredResults.load(List.of(after)), pairs);
        Terminal terminal = new Terminal(spec);
        DiffReport.print(diff, terminal.out(), terminal.hasColour());
        return diff.exitStatus();
    }
}
