package dev.exeunt.cli;

import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.observe.Cue;
import dev.exeunt.observe.LocalPort;
import dev.exeunt.observe.Observer;
import dev.exeunt.observe.Plan;
import dev.exeunt.observe.Program;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.run.Evidences;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "observe",
        description = "Run your own program on each JDK, and tell how it shut down.",
        sortOptions = false,
        showEndOfOptionsDelimiterInUsageHelp = true,
        modelTransformer = ObserveCommand.ProgramComesLast.class)
final class ObserveCommand implements Callable<Integer> {
    /** Clear of the 30 s that many services allow themselves to stop, and the 60 s for which a cached thread idles. */
    private static final long TIMEOUT_MILLIS = 45_000;

    private static final int LAST_PORT = 65_535;
    private static final List<String> REPEATED =
            List.of("--signal", "--after-line", "--after-port", "--after", "--within", "--timeout");

    /** Keeps the program's arguments from being read as Exeunt's when {@code --} is left out. */
    static final class ProgramComesLast implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().stopAtPositional(true);
            return command;
        }
    }

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private TargetOptions targetOptions = new TargetOptions();

    @Option(
            names = "--signal",
            paramLabel = "NAME",
            converter = SignalParser.class,
            description = "Send this signal once the program is ready or, with no --after option, once it is quiet."
                    + " Default: TERM with an --after option; otherwise the program ends by itself.")
    private @Nullable Signal signal;

    @Option(
            names = "--after-line",
            paramLabel = "REGEX",
            description = "The program is ready once a line on either stream holds a match.")
    private @Nullable String line;

    @Option(
            names = "--after-port",
            paramLabel = "PORT",
            description = "The program is ready once this TCP port is open on loopback.")
    private @Nullable Integer port;

    @Option(
            names = "--after",
            paramLabel = "TIME",
            converter = DurationParser.class,
            description = "Wait this long before the signal: from the line and the port if given, else from the start.")
    private @Nullable Duration delay;

    @Option(
            names = "--within",
            paramLabel = "TIME",
            converter = DurationParser.class,
            description = "Fail a target on which more than this passes from the trigger to the end.")
    private @Nullable Duration within;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = DurationParser.class,
            description = "How long the program may take to be ready or to begin its shutdown and, without --within,"
                    + " to finish that. Default: 45s.")
    private @Nullable Duration timeout;

    @Option(names = "--no-agent", description = "Load no Java agent into the program. Hooks are then not listed.")
    private boolean noAgent;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the reports. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("exeunt-results");

    @Parameters(
            paramLabel = "PROGRAM",
            description = "What you would give to java, such as -jar app.jar, -cp classes Main, or Repro.java.")
    private List<String> program = new ArrayList<>();

    @Override
    public Integer call() {
        Terminal terminal = new Terminal(spec);
        try (Interruption interruption = targetOptions.openSession()) {
            Plan plan = plan();
            List<Target> targets = targetOptions.resolve(interruption.session(), terminal);
            ReportFolder folder = ReportFolder.open(out);
            List<Result> found = new Observer(
                            interruption.session(), plan, id -> terminal.line("Observing on " + id), terminal::note)
                    .observe(targets, atOnce(), this::repeat);
            boolean complete = found.size() == targets.size();
            if (complete && found.stream().allMatch(result -> result.verdict() == Verdict.SKIP)) {
                return refuse(found, terminal);
            }
            Results results = new Results(
                    Results.SCHEMA,
                    complete,
                    Mode.OBSERVE,
                    Version.NUMBER,
                    false,
                    null,
                    null,
                    targets.stream().map(Evidences::of).toList(),
                    List.of(Observer.CHECK),
                    found,
                    Map.of());
            Publisher.publish(results, folder, out, terminal);
            return ExitStatus.of(results);
        }
    }

    private Plan plan() {
        double patience = targetOptions.timeoutFactor();
        Duration limit = Objects.requireNonNullElse(timeout, Duration.ofMillis((long) (TIMEOUT_MILLIS * patience)));
        return new Plan(Program.of(program, Path.of("").toAbsolutePath()), cue(), within, limit, !noAgent, patience);
    }

    private @Nullable Cue cue() {
        Cue cue = new Cue(Objects.requireNonNullElse(signal, Signal.TERM), readyLine(), readyPort(), delay);
        return signal == null && cue.isUnconditional() ? null : cue;
    }

    private @Nullable Pattern readyLine() {
        try {
            return line == null ? null : Pattern.compile(line);
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    "--after-line '" + line + "' is not a regular expression: " + e.getDescription(), e);
        }
    }

    private @Nullable LocalPort readyPort() {
        if (port == null) {
            return null;
        }
        if (port < 1 || port > LAST_PORT) {
            throw new InputException("--after-port must be from 1 to " + LAST_PORT + ", not " + port);
        }
        if (atOnce() > 1) {
            throw new InputException(
                    "--after-port needs one target at a time, since they would share the port; leave out --jobs");
        }
        LocalPort local = new LocalPort(port);
        if (local.isOpen()) {
            throw new InputException(local.alreadyOpen());
        }
        return local;
    }

    /** One by default, because copies of a program share its ports and files. */
    private int atOnce() {
        return spec.commandLine().getParseResult().hasMatchedOption("--jobs") ? targetOptions.jobs() : 1;
    }

    /** Earlier reports are left as they are. */
    private static int refuse(List<Result> skips, Terminal terminal) {
        Result newest = skips.get(skips.size() - 1);
        terminal.note("the program ran on no target. On " + newest.target() + ":");
        newest.actual().lines().forEach(text -> terminal.note("  " + text.replace("\t", "    ")));
        return ExitStatus.BAD_INPUT;
    }

    private String repeat(Target target) {
        List<String> words = new ArrayList<>(ShellWords.self());
        words.add(spec.name());
        words.addAll(targetOptions.repeating(target));
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (REPEATED.contains(option.longestName())) {
                words.add(option.longestName() + "="
                        + option.originalStringValues().get(0));
            }
        }
        if (noAgent) {
            words.add("--no-agent");
        }
        words.addAll(List.of("--out", SuiteCommand.REPEAT_FOLDER, "--"));
        words.addAll(program);
        return ShellWords.join(words);
    }
}
