package dev.exeunt.mutants;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.checks.CheckCase;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.JavaCommand;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.jdk.UnusableJdk;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.run.Engine;
import dev.exeunt.run.Judge;
import dev.exeunt.run.KnownDefects;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds mutants, and runs checks on them and on the control. */
final class Laboratory implements AutoCloseable {
    private static final int JOBS = Runtime.getRuntime().availableProcessors() + 1;
    /** Most children of a caught mutant only wait, for a hang verdict or a time limit. */
    private static final int THREADS = 64;

    private final HostJdk jdk = new HostJdk();
    private final Session probes = new Session(JOBS, 1);
    private final Target control;
    private final Map<String, Result> controlResults = new ConcurrentHashMap<>();

    Laboratory() throws IOException {
        control = probe(PlausibleMutants.control(jdk));
    }

    Target control() {
        return control;
    }

    /** All of them, or those whose names hold a match of the property {@code exeunt.mutants.only}. */
    List<Mutant> mutants() {
        Pattern only = Pattern.compile(System.getProperty("exeunt.mutants.only", ""));
        List<Mutant> wanted = allMutants().stream()
                .filter(mutant -> only.matcher(mutant.name()).find())
                .toList();
        if (wanted.isEmpty()) {
            throw new IllegalArgumentException("no mutant's name holds a match of " + only);
        }
        return wanted;
    }

    List<Mutant> allMutants() {
        return Stream.concat(MechanicalMutants.of(jdk).stream(), PlausibleMutants.of(jdk).stream())
                .toList();
    }

    /** Empty if the probe refuses it, as {@code exeunt} would with status 2. */
    Optional<Target> target(Mutant mutant) {
        try {
            return Optional.of(probe(mutant));
        } catch (UnusableJdk e) {
            return Optional.empty();
        }
    }

    /** For a mutant that is known to start. Probing it would cost as much as a check does. */
    Target unprobed(Mutant mutant) {
        return new Target(mutant.name(), JavaCommand.of(jdk.build(mutant).toString()), control.facts(), null, null);
    }

    static CheckCase check(String id) {
        return Catalogue.checks().stream()
                .filter(check -> check.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the catalogue has no check " + id));
    }

    /** Once one result is decisive, the trials that are not done are dropped. */
    static List<Result> run(List<Trial> trials, Sampling sampling, Predicate<Result> decisive) {
        if (trials.isEmpty()) {
            return List.of();
        }
        try (Session session = new Session(JOBS, 1)) {
            Engine engine = new Engine(session, new Judge(KnownDefects.baseline(), trial -> ""));
            return engine.run(trials, check -> sampling, THREADS, result -> {
                if (decisive.test(result)) {
                    session.cancel();
                }
            });
        }
    }

    /** Runs these checks on the control, unless it has met them already. */
    void runControl(Collection<String> ids) {
        List<Trial> trials = ids.stream()
                .distinct()
                .filter(id -> !controlResults.containsKey(id))
                .map(id -> new Trial(check(id), control))
                .toList();
        run(trials, Sampling.BRIEF, result -> false).forEach(result -> controlResults.put(result.check(), result));
    }

    Result onControl(String id) {
        return Objects.requireNonNull(controlResults.get(id), id);
    }

    /** A FAIL or DIFFERS that is not known, and that the control does not have. Never an ERROR. */
    boolean catches(Result result) {
        Result healthy = onControl(result.check());
        return deviates(result)
                && (healthy.verdict() == Verdict.PASS
                        || (healthy.known() && !healthy.behaviour().equals(result.behaviour())));
    }

    static boolean deviates(Result result) {
        return result.fails(true);
    }

    @Override
    public void close() throws IOException {
        probes.close();
        jdk.close();
    }

    private Target probe(Mutant mutant) {
        Target probed = Targets.resolve(probes, List.of(jdk.build(mutant).toString()), List.of(), warning -> {})
                .get(0);
        return new Target(mutant.name(), probed.java(), probed.facts(), null, null);
    }
}
