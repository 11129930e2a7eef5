package dev.exeunt.cli;

import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.jdk.Variant;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that choose JDKs, and say how hard to drive the machine. */
final class TargetOptions {
    private static final int MOST_JOBS = 1024;
    private static final double LEAST_FACTOR = 0.1;
    private static final double GREATEST_FACTOR = 1000;

    @Option(
            names = "--jdk",
            paramLabel = "PATH",
            description =
                    "A JDK's home, its bin/java, or a script that runs one. Default: TEST_JDK_HOME, or else every JDK found here.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--variant",
            paramLabel = "NAME=OPTIONS",
            converter = VariantParser.class,
            description = "Test each JDK with these JVM options, such as zgc=-XX:+UseZGC. NAME= alone adds none.")
    private List<Variant> variants = new ArrayList<>();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "How many children may be busy at once. Default: one more than there are cores; for observe, 1.")
    private int jobs = Runtime.getRuntime().availableProcessors() + 1;

    @Option(
            names = "--timeout-factor",
            paramLabel = "X",
            description = "Scales how long a child may make no progress before it counts as hung. Default: 1.")
    private double timeoutFactor = 1;

    int jobs() {
        return jobs;
    }

    double timeoutFactor() {
        return timeoutFactor;
    }

    Interruption openSession() {
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new InputException("--jobs must be from 1 to " + MOST_JOBS + ", not " + jobs);
        }
        if (!(timeoutFactor >= LEAST_FACTOR && timeoutFactor <= GREATEST_FACTOR)) {
            throw new InputException("--timeout-factor must be from 0.1 to 1000, not " + timeoutFactor);
        }
        Set<String> names = new HashSet<>();
        variants.stream()
                .filter(variant -> !names.add(variant.name()))
                .findFirst()
                .ifPresent(twice -> {
                    throw new InputException("--variant " + twice.name() + " is given twice");
                });
        return new Interruption(new Session(jobs, timeoutFactor));
    }

    List<Target> resolve(Session session, Terminal terminal) {
        List<String> cleared = Host.optionVariablesInUse();
        if (!cleared.isEmpty()) {
            terminal.note("the JDKs under test do not get " + String.join(" or ", cleared)
                    + "; give them options with --variant");
        }
        return Targets.resolve(session, paths, variants, terminal::note);
    }

    /** The options that pick this one target again. */
    List<String> repeating(Target target) {
        List<String> words = new ArrayList<>(List.of("--jdk", target.java().given()));
        Variant variant = target.variant();
        if (variant != null) {
            words.addAll(List.of("--variant", VariantParser.spell(variant)));
        }
        if (timeoutFactor != 1) {
            words.addAll(List.of("--timeout-factor", Double.toString(timeoutFactor)));
        }
        return words;
    }
}
