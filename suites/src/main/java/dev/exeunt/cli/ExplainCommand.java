package dev.exeunt.cli;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.checks.CheckCase;
import dev.exeunt.harness.Transcript;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Selector;
import dev.exeunt.reports.model.ClauseInfo;
import dev.exeunt.run.FixtureSources;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "explain", description = "Show one check's rule, source, outcomes and fixture.")
final class ExplainCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(
            paramLabel = "ID",
            completionCandidates = CompletionCommand.Ids.class,
            description = "A check's id, as 'list' shows it.")
    private String id = "";

    @Override
    public Integer call() {
        CheckCase check = Catalogue.checks().stream()
                .filter(one -> one.id().equals(id.strip()))
                .findFirst()
                .orElseThrow(() -> new InputException("no check has the id \"" + id + "\"." + hint()));
        ClauseInfo clause = check.rule().info();
        Transcript rehearsal = check.rehearse();

        PrintWriter out = new Terminal(spec).out();
        out.println(check.id());
        out.println();
        out.println("Rule       " + clause.text());
        out.println("Authority  " + clause.authority() + (clause.scope() == null ? "" : "; binds " + clause.scope()));
        out.println("Source     " + clause.source());
        if (clause.url() != null) {
            out.println("           " + clause.url());
        }
        rehearsal.runs().stream()
                .limit(1)
                .filter(run -> !run.arguments().isEmpty())
                .forEach(run -> out.println("Given      " + ShellWords.join(run.arguments())));
        out.println();
        out.println(rehearsal.isSampled() ? "Expected outcomes of this race" : "Expected outcome");
        rehearsal.expectations().forEach(expectation -> out.println("  - " + expectation));
        for (String name : FixtureSources.namesIn(rehearsal)) {
            out.println();
            out.println("Fixture " + name);
            out.println();
            out.print(FixtureSources.text(name).indent(2));
        }
        out.flush();
        return ExitStatus.CLEAN;
    }

    private String hint() {
        for (String selector : List.of(id.strip(), id.strip() + "-*")) {
            if (Catalogue.ids().stream().anyMatch(Selector.of(selector))) {
                return " For the ids that fit, see: " + ShellWords.join(List.of("exeunt", "list", "--only", selector));
            }
        }
        return Selector.didYouMean(id, Catalogue.ids());
    }
}
