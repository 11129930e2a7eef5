package dev.exeunt.cli;

import dev.exeunt.checks.CheckCase;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.run.Engine;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "run", description = "Run the checks on each JDK, and write the reports.", sortOptions = false)
final class RunCommand extends SuiteCommand {
    /** Room for children that only wait, beside those that are busy. Each is a JVM, so memory sets the bound. */
    private static final int MOST_WAITING = 48;

    private static final int WAITING_FOR_ANY_RUN = 16;
    private static final int WAITING_PER_TARGET = 6;

    @Override
    Mode mode() {
        return Mode.RUN;
    }

    @Override
    @Nullable
    Long seed() {
        return null;
    }

    @Override
    List<CheckCase> narrow(List<CheckCase> selected) {
        return selected;
    }

    @Override
    List<String> options() {
        return List.of();
    }

    @Override
    List<Result> execute(Session session, Engine engine, List<Trial> trials, Consumer<Result> onResult) {
        int targets = (int)
                trials.stream().map(trial -> trial.target().id()).distinct().count();
        int threads = jobs() + Math.min(MOST_WAITING, WAITING_FOR_ANY_RUN + WAITING_PER_TARGET * targets);
        Progress progress = new Progress(terminal());
        AtomicInteger done = new AtomicInteger();
        AtomicInteger failed = new AtomicInteger();
        try {
            return engine.run(trials, check -> Sampling.BRIEF, threads, onResult.andThen(result -> {
                int failures = failed.addAndGet(fails(result) ? 1 : 0);
                progress.show(done.incrementAndGet(), trials.size(), failures == 0 ? "" : ", " + failures + " failed");
            }));
        } finally {
            progress.clear();
        }
    }
}
