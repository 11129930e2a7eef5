package dev.exeunt.observe;

import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Verdict;
import java.util.List;

/**
 * What became of the program on one target.
 *
 * @param watched whether the agent saw it all
 */
record Finding(Verdict verdict, OutcomeName outcome, String actual, boolean watched, List<Evidence> runs) {
    /** Whether the JVM gave up as it started, before it ran any code of the program's. */
    boolean vmRefused() {
        return verdict == Verdict.SKIP && LaunchFailure.isTheVms(actual);
    }

    static Finding unjudged(Verdict verdict, String reason, List<Evidence> runs) {
        return new Finding(verdict, new OutcomeName("", ""), reason, false, runs);
    }
}
