package dev.exeunt.cli;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.reports.ExitStatus;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print a completion script for bash or zsh: source <(exeunt completion)")
final class CompletionCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    /** What completes a check's id. The catalogue is read only when a script is being made. */
    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Catalogue.TOPICS.stream(), Catalogue.ids().stream())
                    .iterator();
        }
    }

    @Override
    public Integer call() {
        new Terminal(spec)
                .out()
                .append(AutoComplete.bash(spec.root().name(), spec.root().commandLine()))
                .flush();
        return ExitStatus.CLEAN;
    }
}
