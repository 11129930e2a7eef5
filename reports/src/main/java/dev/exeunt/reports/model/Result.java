package dev.exeunt.reports.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One check on one target.
 *
 * @param known whether a baseline accepts this deviation
 * @param outcome a short, stable name for what happened; the same whichever way a race fell
 * @param actual what was seen, or the reason for a SKIP or an ERROR
 * @param counts how often each outcome of a race was seen; empty for other checks
 * @param repeat the shell command that runs this one check again
 * @param runs the evidence; reports lead with the last, which for a deviation is the run that deviated
 */
public record Result(
        String check,
        String target,
        Verdict verdict,
        boolean known,
        @Nullable String knownReason,
        String outcome,
        String expected,
        String actual,
        Map<String, Long> counts,
        String repeat,
        long millis,
        List<Evidence> runs) {
    public Result {
        Fields.require(check, "check");
        Fields.require(target, "target");
        Fields.require(verdict, "verdict");
        outcome = Fields.text(outcome);
        expected = Fields.text(expected);
        actual = Fields.text(actual);
        repeat = Fields.text(repeat);
        runs = Fields.list(runs);
        counts = Fields.map(counts);
    }

    /** Whether this result is a failure of the run. An ERROR is not: it has an exit status of its own. */
    public boolean fails(boolean strict) {
        return !known && (verdict == Verdict.FAIL || (strict && verdict == Verdict.DIFFERS));
    }

    /** What two results must share to be the same behaviour: never timings, output or the counts of a race. */
    public String behaviour() {
        return verdict.judged() ? verdict + " " + outcome : verdict.name();
    }

    public Result knownBecause(String reason) {
        return new Result(
                check, target, verdict, true, reason, outcome, expected, actual, counts, repeat, millis, runs);
    }

    public Result onTarget(String id) {
        return new Result(
                check, id, verdict, known, knownReason, outcome, expected, actual, counts, repeat, millis, runs);
    }
}
