package dev.exeunt.harness;

import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one race again and again, and counts its outcomes. It keeps one run of each, so its memory stays flat. */
final class Sampler {
    private final Jvm jvm;
    private final Script script;
    private final Function<Run, String> classifier;
    private @Nullable Deviation worst;
    private long spentNanos;

    /** The classifier names an allowed run, and throws for any other. */
    Sampler(Jvm jvm, Script script, Function<Run, String> classifier) {
        this.jvm = jvm;
        this.script = script;
        this.classifier = classifier;
    }

    void sample() {
        Sampling sampling = jvm.sampling();
        SplittableRandom seeds = new SplittableRandom(sampling.seed());
        long done = 0;
        try {
            for (; done < sampling.runs() && (worst == null || !sampling.stopsAtDeviation()); done++) {
                count(jvm.execute(script, seeds.nextLong(), sampling.sharesTime() ? spentNanos : 0));
            }
        } catch (CancellationException e) {
            boolean timeIsUp = sampling.sharesTime() && done > 0;
            if (worst == null && !timeIsUp) {
                throw e;
            }
        } catch (CannotJudge e) {
            if (worst == null) {
                throw e;
            }
        }
        if (worst != null) {
            throw worst;
        }
    }

    private void count(Run run) {
        Transcript transcript = jvm.transcript();
        spentNanos += run.duration().toNanos();
        String outcome;
        try {
            outcome = classifier.apply(run);
        } catch (Deviation deviation) {
            outcome = deviation.outcome();
            if (worst == null || (worst.fromConvention() && !deviation.fromConvention())) {
                worst = deviation;
                transcript.keepLast(run);
            }
        } catch (CannotJudge e) {
            transcript.keep(run);
            throw e;
        }
        if (transcript.count(outcome) == 1) {
            transcript.keep(run);
        }
    }
}
