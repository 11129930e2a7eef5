package dev.exeunt.cli;

import dev.exeunt.checks.CheckCase;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.model.ClauseInfo;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "List the checks, each with its authority and rule.", sortOptions = false)
final class ListCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private Selection selection = new Selection();

    @Option(names = "--races", description = "Only the checks that 'stress' repeats.")
    private boolean races;

    @Override
    public Integer call() {
        List<CheckCase> checks = selection.checks().stream()
                .filter(check -> !races || check.rehearse().isSampled())
                .toList();
        int width = checks.stream().mapToInt(check -> check.id().length()).max().orElse(0);
        StringBuilder lines = new StringBuilder();
        for (CheckCase check : checks) {
            ClauseInfo clause = check.rule().info();
            lines.append(StringUtils.rightPad(check.id(), width + 2))
                    .append(StringUtils.rightPad(clause.authority().toString(), 12))
                    .append(clause.text())
                    .append(System.lineSeparator());
        }
        new Terminal(spec).out().append(lines).flush();
        return ExitStatus.CLEAN;
    }
}
