package dev.exeunt.harness;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Prober;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.ChildProcess;
import dev.exeunt.harness.process.Command;
import dev.exeunt.harness.process.FixtureFolder;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Limits;
import dev.exeunt.harness.process.Remains;
import dev.exeunt.harness.process.Session;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.opentest4j.TestAbortedException;

/** Carries out a {@link Script} on one target. */
record Runner(Session session, Target target) {
    private static final Set<Signal> HANDLED_BY_DEFAULT = EnumSet.of(Signal.TERM, Signal.INT, Signal.HUP, Signal.QUIT);

    Run run(Script script, Transcript transcript, long seed, long rank) {
        obstacle(script).ifPresent(reason -> {
            throw new TestAbortedException(reason);
        });
        session.fixtures().path();
        script.groundwork.forEach(Runnable::run);
        Run run = launch(script, List.of(), transcript, seed, rank);
        run.detail(Protocol.UNSUPPORTED).ifPresent(reason -> {
            throw new TestAbortedException(reason);
        });
        if (script.mustReachTrigger && !run.has(Protocol.TRIGGER) && !run.has(Protocol.READY)) {
            throw whyNoTrigger(script, run, transcript);
        }
        script.prerequisites.forEach((event, reason) -> {
            if (!run.has(event) && !run.hung() && run.interference().isEmpty()) {
                throw new TestAbortedException(reason);
            }
        });
        return run;
    }

    private Run launch(Script script, List<String> parent, Transcript transcript, long seed, long rank) {
        try (ChildProcess child = session.reserve(rank)) {
            List<String> arguments = arguments(child, script, seed);
            start(child, script, parent, arguments);
            follow(child, script, seed);
            boolean hung = child.isHung();
            String threadDump = hung ? child.threadDump() : "";
            Remains remains = child.finish();
            Interference interference = new Interference(
                    session,
                    remains,
                    script.arguments,
                    () -> launch(script, Interference.SHELL, transcript, seed, rank)
                            .remains());
            return new Run(script, arguments, remains, hung, threadDump, target, interference, transcript);
        } catch (IOException e) {
            throw new CannotJudge("a step of the test failed", e);
        }
    }

    private void start(ChildProcess child, Script script, List<String> parent, List<String> arguments)
            throws IOException {
        for (Launch.Setup setup : script.setups) {
            setup.prepare(child.folder());
        }
        List<String> command = new ArrayList<>(parent);
        command.addAll(script.wrapper);
        command.add(target.java().executable().toString());
        command.addAll(arguments);
        Limits usual = target.facts().limits();
        Limits limits = script.unlimited ? Limits.NONE : script.heavy ? usual.forHeavyWork() : usual;
        Path directory = script.directory == null ? child.folder() : script.directory;
        boolean needsQuit = !script.isFixture() || script.signals.contains(Signal.QUIT);
        boolean timingMatters = !script.isFixture() || script.sampled;
        child.start(new Command(command, directory, limits, script.taps, needsQuit, timingMatters));
    }

    private static void follow(ChildProcess child, Script script, long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        boolean tookAllSteps = true;
        for (Script.SeededStep step : script.steps) {
            tookAllSteps = tookAllSteps && step.take(child, random);
        }
        boolean stays = tookAllSteps && (script.expectsToStay || script.unlimited);
        if (!stays) {
            child.awaitEnd();
        }
    }

    private List<String> arguments(ChildProcess child, Script script, long seed) {
        List<String> arguments = new ArrayList<>(target.options());
        arguments.addAll(script.options);
        arguments.add(child.eventsOption(script.directory == null));
        if (script.trigger != null) {
            arguments.add("-D" + Protocol.TRIGGER_PROPERTY + "=" + script.trigger);
        }
        if (script.sampled) {
            arguments.add("-D" + Protocol.SEED_PROPERTY + "=" + seed);
        }
        if (script.mainClass != null) {
            arguments.addAll(List.of("-cp", classPath(script), script.mainClass.getName()));
        }
        arguments.addAll(script.arguments);
        return arguments;
    }

    private String classPath(Script script) {
        if (script.isFixture()) {
            return script.directory == null
                    ? FixtureFolder.CLASS_PATH
                    : session.fixtures().path().toString();
        }
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private Optional<String> obstacle(Script script) {
        if (target.refusal() != null) {
            return Optional.of("the JDK refuses the variant: " + target.refusal());
        }
        if (!target.has(Capability.HOTSPOT) && script.options.stream().anyMatch(option -> option.startsWith("-XX:"))) {
            return Optional.of("needs a HotSpot VM, since others may ignore its flags");
        }
        List<String> needed = new ArrayList<>(script.options);
        needed.addAll(script.assumedOptions);
        if (!script.options.contains("-Xrs") && !Collections.disjoint(script.signals, HANDLED_BY_DEFAULT)) {
            needed.add("-XX:-ReduceSignalUsage");
        }
        return JvmOptions.conflict(target.options(), needed)
                .or(() -> script.signals.stream()
                        .flatMap(signal -> Host.obstacleTo(signal).stream())
                        .findFirst());
    }

    private RuntimeException whyNoTrigger(Script script, Run run, Transcript transcript) {
        if (run.events().isEmpty() && !script.options.isEmpty() && !run.hung()) {
            List<String> options = new ArrayList<>(target.options());
            options.addAll(script.options);
            // A probe has a folder of its own, where options that name this run's files would fail anyway.
            if (script.setups.isEmpty()) {
                Optional<String> refusal = Prober.refusal(session, target.java(), options);
                if (refusal.isPresent()) {
                    return new TestAbortedException(
                            "the JDK refuses " + String.join(" ", script.options) + ": " + refusal.get());
                }
            }
        }
        transcript.keep(run);
        return new CannotJudge(run.interference().orElse("the fixture never reached its trigger: " + run.ending()));
    }
}
