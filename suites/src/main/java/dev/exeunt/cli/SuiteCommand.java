package dev.exeunt.cli;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.checks.CheckCase;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.baseline.Baseline;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Shard;
import dev.exeunt.run.Engine;
import dev.exeunt.run.Evidences;
import dev.exeunt.run.FixtureSources;
import dev.exeunt.run.Judge;
import dev.exeunt.run.KnownDefects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code run} and {@code stress} share: checks on targets, judged against baselines, written as reports. */
abstract class SuiteCommand implements Callable<Integer> {
    /** So that repeating one check does not replace the results of the whole run. */
    static final String REPEAT_FOLDER = "exeunt-results-repeat";

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private TargetOptions targetOptions = new TargetOptions();

    @Mixin
    private Selection selection = new Selection();

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Also accept the deviations listed in this YAML file.")
    private List<Path> baselineFiles = new ArrayList<>();

    @Option(names = "--no-builtin-baseline", description = "Let the defects that OpenJDK has too fail the run.")
    private boolean noBuiltinBaseline;

    @Option(names = "--strict", description = "Let DIFFERS fail the run.")
    private boolean strict;

    @Option(names = "--fail-fast", description = "Stop at the first result that fails the run.")
    private boolean failFast;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = ShardParser.class,
            description = "Run only part I of N. 'exeunt report' joins the parts.")
    private @Nullable Shard shard;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the reports. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("exeunt-results");

    abstract Mode mode();

    abstract @Nullable Long seed();

    /** Which of the selected checks this command runs. */
    abstract List<CheckCase> narrow(List<CheckCase> selected);

    /** This command's own options, for the line that repeats a check. */
    abstract List<String> options();

    /** Reports each result as soon as it is known. Trials that are cut short have none. */
    abstract List<Result> execute(Session session, Engine engine, List<Trial> trials, Consumer<Result> onResult);

    final Terminal terminal() {
        return new Terminal(spec);
    }

    final int jobs() {
        return targetOptions.jobs();
    }

    final boolean fails(Result result) {
        return result.fails(strict);
    }

    final boolean failsFast() {
        return failFast;
    }

    @Override
    public final Integer call() {
        try (Interruption interruption = targetOptions.openSession()) {
            Session session = interruption.session();
            // Probing mostly waits for children, so the catalogue is read meanwhile.
            new Thread(Catalogue::checks, "catalogue").start();
            List<Target> targets = targetOptions.resolve(session, terminal());
            List<CheckCase> checks = narrow(selection.checks());
            Baseline own = ownBaseline();
            ReportFolder folder = ReportFolder.open(out);

            List<Trial> trials = trials(checks, targets);
            announce(trials.size() / targets.size(), targets);
            Judge judge = new Judge(noBuiltinBaseline ? own : own.plus(KnownDefects.baseline()), this::repeat);
            AtomicBoolean failedFast = new AtomicBoolean();
            List<Result> found = execute(session, new Engine(session, judge), trials, result -> {
                if (failFast && fails(result) && !session.isCancelled()) {
                    failedFast.set(true);
                    session.cancel();
                }
            });
            boolean cutShort = Interruption.happened() || (mode() == Mode.STRESS && failedFast.get());
            Results results = new Results(
                    Results.SCHEMA,
                    found.size() == trials.size() && !cutShort,
                    mode(),
                    Version.NUMBER,
                    strict,
                    shard,
                    seed(),
                    targets.stream().map(Evidences::of).toList(),
                    checks.stream().map(CheckCase::info).toList(),
                    found,
                    FixtureSources.of(found));
            Publisher.publish(results, folder, out, terminal());
            own.stale(results).forEach(terminal()::note);
            return ExitStatus.of(results);
        }
    }

    private Baseline ownBaseline() {
        Baseline baseline = baselineFiles.stream().map(Baseline::read).reduce(Baseline.empty(), Baseline::plus);
        baseline.validate(Catalogue.ids());
        return baseline;
    }

    /** Checks are dealt out in turn, so a shard's share depends on neither the machine nor its JDKs. */
    private List<Trial> trials(List<CheckCase> checks, List<Target> targets) {
        Shard part = shard == null ? new Shard(1, 1) : shard;
        return IntStream.range(0, checks.size())
                .filter(index -> index % part.count() == part.index() - 1)
                .mapToObj(checks::get)
                .flatMap(check -> targets.stream().map(target -> new Trial(check, target)))
                .toList();
    }

    private void announce(int checks, List<Target> targets) {
        terminal()
                .line("Running " + checks + (checks == 1 ? " check" : " checks")
                        + (shard == null ? "" : " (shard " + shard + ")") + " on "
                        + targets.stream().map(Target::id).collect(Collectors.joining(", ")));
    }

    private String repeat(Trial trial) {
        List<String> words = new ArrayList<>(ShellWords.self());
        words.add(spec.name());
        words.addAll(targetOptions.repeating(trial.target()));
        words.addAll(List.of("--only", trial.check().id()));
        words.addAll(options());
        if (strict) {
            words.add("--strict");
        }
        if (noBuiltinBaseline) {
            words.add("--no-builtin-baseline");
        }
        words.addAll(List.of("--out", REPEAT_FOLDER));
        return ShellWords.join(words);
    }
}
