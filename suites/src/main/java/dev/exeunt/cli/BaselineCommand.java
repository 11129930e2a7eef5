package dev.exeunt.cli;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.baseline.BaselineWriter;
import dev.exeunt.reports.merge.StoredResults;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "baseline", description = "Print a baseline that accepts the deviations in stored results.")
final class BaselineCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RESULTS", description = "A results.json, or a folder to search for them.")
    private List<Path> inputs = new ArrayList<>();

    @Override
    public Integer call() {
        Results results = StoredResults.load(inputs);
        if (results.mode() == Mode.OBSERVE) {
            throw new InputException("these results are from 'exeunt observe', which takes no baseline");
        }
        Terminal terminal = new Terminal(spec);
        terminal.out().append(BaselineWriter.yaml(results)).flush();
        Words.gaps(results).forEach(gap -> terminal.note("the baseline covers only what was run. " + gap));
        long errors = results.results().stream()
                .filter(result -> result.verdict() == Verdict.ERROR)
                .count();
        if (errors > 0) {
            terminal.note("no baseline accepts an ERROR, and these results have " + errors);
        }
        return ExitStatus.CLEAN;
    }
}
