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
        List<Evidence> runs) {}
