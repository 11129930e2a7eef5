package dev.exeunt.run;

import dev.exeunt.checks.Trial;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Deviation;
import dev.exeunt.harness.Transcript;
import dev.exeunt.reports.baseline.Baseline;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** Gives a finished trial its verdict. */
public final class Judge {
    private final Baseline baseline;
    private final Function<Trial, String> repeatCommand;

    public Judge(Baseline baseline, Function<Trial, String> repeatCommand) {
        this.baseline = baseline;
        this.repeatCommand = repeatCommand;
    }

    /** Judges by what the check threw, if anything. */
    Result judge(Trial trial, Transcript transcript, @Nullable Throwable thrown, long millis) {
        Verdict verdict;
        String outcome;
        String expected = String.join("; ", transcript.expectations());
        String actual;
        if (thrown == null) {
            verdict = Verdict.PASS;
            outcome = transcript.outcome();
            actual = outcome;
        } else if (thrown instanceof Deviation deviation) {
            boolean binds = trial.check().rule().binds(trial.target()) && !deviation.fromConvention();
            verdict = binds ? Verdict.FAIL : Verdict.DIFFERS;
            outcome = deviation.outcome();
            expected = deviation.expected() + (deviation.fromConvention() ? ", as is usual though not promised" : "");
            actual = deviation.actual();
        } else if (thrown instanceof TestAbortedException) {
            verdict = Verdict.SKIP;
            outcome = "skipped";
            actual = String.valueOf(thrown.getMessage());
        } else {
            verdict = Verdict.ERROR;
            outcome = "not judged";
            actual = thrown instanceof CannotJudge
                    ? String.valueOf(thrown.getMessage())
                    : "a fault in Exeunt: " + thrown;
        }
        boolean deviates = verdict != Verdict.PASS;
        Result result = new Result(
                trial.check().id(),
                trial.target().id(),
                verdict,
                false,
                null,
                outcome,
                expected.intern(),
                actual,
                verdict == Verdict.SKIP ? Map.of() : transcript.counts(),
                repeatCommand.apply(trial),
                millis,
                transcript.runs().stream()
                        .map(run -> Evidences.of(run, deviates))
                        .toList());
        return baseline.mark(result, Evidences.of(trial.target()));
    }
}
