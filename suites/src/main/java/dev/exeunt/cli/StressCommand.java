package dev.exeunt.cli;

import dev.exeunt.checks.CheckCase;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.run.Engine;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "stress",
        description = "Repeat the racy checks with varied timing, and count their outcomes.",
        sortOptions = false)
final class StressCommand extends SuiteCommand {
    /** Each race on each target has a thread that waits for its turn. */
    private static final int MOST_TRIALS = 2000;

    private static final long TICK_MILLIS = 100;
    /** For starting this JVM and, at the end, for the reports. */
    private static final long RESERVED_MILLIS = 300;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = DurationParser.class,
            description = "How long the whole command takes, such as 60s or 10m. Default: 60s.")
    private Duration time = Duration.ofMinutes(1);

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Varies the timing. Default: a new one, which is printed.")
    private long seed = new SplittableRandom().nextInt(Integer.MAX_VALUE);

    @Override
    Mode mode() {
        return Mode.STRESS;
    }

    @Override
    Long seed() {
        return seed;
    }

    @Override
    List<CheckCase> narrow(List<CheckCase> selected) {
        List<CheckCase> races =
                selected.stream().filter(check -> check.rehearse().isSampled()).toList();
        if (races.isEmpty()) {
            throw new InputException(
                    "none of the selected checks is a race; 'exeunt list --races' shows those that are");
        }
        return races;
    }

    @Override
    List<String> options() {
        return List.of(
                "--seed",
                Long.toString(seed),
                "--time",
                time.toMillis() % 1000 == 0 ? time.toSeconds() + "s" : time.toMillis() + "ms");
    }

    @Override
    List<Result> execute(Session session, Engine engine, List<Trial> trials, Consumer<Result> onResult) {
        if (trials.size() > MOST_TRIALS) {
            throw new InputException("stress takes up to " + MOST_TRIALS + " pairs of race and target, not "
                    + trials.size() + "; use --shard");
        }
        terminal().line("Seed " + seed);
        Progress progress = new Progress(terminal());
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        Future<?> ticks =
                clock.scheduleWithFixedDelay(() -> tick(session, progress), 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
        try {
            return engine.run(
                    trials,
                    check -> Sampling.untilCancelled(seed ^ check.id().hashCode(), failsFast()),
                    trials.size() + jobs(),
                    onResult);
        } finally {
            ticks.cancel(false);
            clock.shutdown();
            progress.clear();
        }
    }

    private void tick(Session session, Progress progress) {
        long elapsedMillis = (System.nanoTime() - Exeunt.START_NANOS) / 1_000_000;
        if (elapsedMillis + RESERVED_MILLIS >= time.toMillis()) {
            session.cancel();
        } else {
            progress.show(elapsedMillis / 1000, Math.max(1, time.toSeconds()), " s");
        }
    }
}
