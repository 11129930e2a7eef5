package dev.exeunt.harness;

import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges runs by a table of outcomes. Anything unlisted deviates. */
public final class Observation {
    private final Jvm jvm;
    private final Script script;
    private Consumer<RunAssert> invariant = run -> {};

    Observation(Jvm jvm, Script script) {
        this.jvm = jvm;
        this.script = script;
    }

    /** What must hold whatever the outcome. */
    public Observation always(Consumer<RunAssert> assertions) {
        invariant = invariant.andThen(assertions);
        return this;
    }

    /**
     * Runs, and names each run by the first outcome that fits it. On a release that no range covers, and on a VM other
     * than HotSpot, any listed outcome but a defect is accepted.
     */
    public void allow(Outcome... outcomes) {
        List<Outcome> listed = List.of(outcomes);
        Transcript transcript = jvm.transcript();
        invariant.accept(new RunAssert(Run.rehearsed(script, transcript), transcript));
        listed.forEach(outcome -> transcript.expect(describe(outcome)));
        if (script.sampled) {
            transcript.startSampling(listed.stream()
                    .filter(outcome -> !outcome.isDefect())
                    .map(Outcome::name)
                    .toList());
        }
        if (jvm.isRehearsal()) {
            transcript.keep(Run.rehearsed(script, transcript));
            return;
        }
        if (script.sampled) {
            transcript.name("only allowed outcomes");
            new Sampler(jvm, script, run -> classify(run, listed)).sample();
        } else {
            Run run = jvm.execute(script, 0, 0);
            transcript.keep(run);
            transcript.name(classify(run, listed));
        }
    }

    private String classify(Run run, List<Outcome> listed) {
        invariant.accept(new RunAssert(run, new Transcript()));
        List<Outcome> allowed = allowed(listed);
        List<Deviation> misfits = new ArrayList<>();
        Optional<Outcome> seen = Stream.concat(allowed.stream(), listed.stream())
                .distinct()
                .filter(outcome -> fits(outcome, run, misfits))
                .findFirst();
        if (seen.isPresent() && allowed.contains(seen.get())) {
            return seen.get().name();
        }
        // A misfit that only a convention stands behind means that the run kept every promise of an allowed outcome.
        boolean conventional =
                seen.isEmpty() && misfits.stream().limit(allowed.size()).anyMatch(Deviation::fromConvention);
        String name = seen.map(Outcome::name)
                .orElse(run.hung() || run.crashed() ? run.ending() : "unlisted, " + run.ending());
        String actual = seen.isPresent()
                ? name
                : run.hung()
                        ? RunAssert.HUNG
                        : misfits.stream().map(Deviation::actual).distinct().collect(Collectors.joining("; "));
        String expected = allowed.stream().map(this::describe).collect(Collectors.joining(", or "));
        throw RunAssert.deviation(run, name, expected, actual, conventional);
    }

    private List<Outcome> allowed(List<Outcome> listed) {
        Target target = jvm.target();
        boolean measured = target.has(Capability.HOTSPOT)
                && listed.stream().anyMatch(outcome -> outcome.isMeasuredOn(target.version()));
        return listed.stream()
                .filter(outcome -> !outcome.isDefect())
                .filter(outcome -> !measured || !outcome.hasRanges() || outcome.isMeasuredOn(target.version()))
                .toList();
    }

    private static boolean fits(Outcome outcome, Run run, List<Deviation> misfits) {
        try {
            outcome.signs().accept(new RunAssert(run.withoutInterference(), new Transcript()));
            return true;
        } catch (Deviation misfit) {
            misfits.add(misfit);
            return false;
        }
    }

    private String describe(Outcome outcome) {
        Transcript signs = new Transcript();
        outcome.signs().accept(new RunAssert(Run.rehearsed(script, signs), signs));
        String scope = outcome.scope().isEmpty() ? "" : ", " + outcome.scope();
        return "\"" + outcome.name() + "\"" + scope + " (" + String.join("; ", signs.expectations()) + ")";
    }
}
