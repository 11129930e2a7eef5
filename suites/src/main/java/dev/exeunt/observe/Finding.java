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
    static Finding unjudged(Verdict verdict, String reason, List<Evidence> runs) {
        return new Finding(verdict, new OutcomeName("", ""), reason, false, runs);
    }
}
