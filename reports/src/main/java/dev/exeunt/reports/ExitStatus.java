package dev.exeunt.reports;

import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Verdict;
import java.util.HashSet;
import java.util.Set;

/** The exit status that results call for. */
public final class ExitStatus {
    public static final int CLEAN = 0;
    public static final int FAILURES = 1;
    public static final int BAD_INPUT = 2;
    public static final int ERRORS = 3;

    private ExitStatus() {}

    public static int of(Results results) {
        boolean errors = !results.complete();
        Set<String> outcomes = new HashSet<>();
        for (Result result : results.results()) {
            if (result.fails(results.strict())) {
                return FAILURES;
            }
            errors |= result.verdict() == Verdict.ERROR;
            if (result.verdict().judged()) {
                outcomes.add(result.outcome());
            }
        }
        if (results.mode() == Mode.OBSERVE && outcomes.size() > 1) {
            return FAILURES;
        }
        return errors ? ERRORS : CLEAN;
    }
}
