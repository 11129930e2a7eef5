package dev.exeunt.reports.baseline;

import dev.exeunt.reports.Selector;
import dev.exeunt.reports.model.Result;
import java.util.List;
import java.util.Map;

/**
 * One accepted deviation.
 *
 * @param place its file and line
 * @param checks each selector, with its own file and line
 */
record Entry(String place, Map<String, String> checks, TargetSelector targets, List<String> outcomes, String reason) {
    /** Text as it is compared. What is pasted from a web page often has no-break spaces. */
    static String plain(String text) {
        return text.replace('\u00a0', ' ').strip();
    }

    boolean covers(String check) {
        return checks.keySet().stream()
                .anyMatch(selector -> Selector.of(selector).test(check));
    }

    /** Whether the result, of a check and target that this entry covers, is the deviation that it accepts. */
    boolean accepts(Result result) {
        return result.verdict().deviates() && outcomes.contains(plain(result.outcome()));
    }
}
