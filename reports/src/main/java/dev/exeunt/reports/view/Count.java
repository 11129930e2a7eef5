package dev.exeunt.reports.view;

import dev.exeunt.reports.model.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** How often one outcome of a race was seen. */
public record Count(String outcome, long times, String share) {
    /** The commonest first. */
    public static List<Count> of(Result result) {
        long total =
                result.counts().values().stream().mapToLong(Long::longValue).sum();
        List<Count> counts = new ArrayList<>();
        for (Map.Entry<String, Long> entry : result.counts().entrySet()) {
            counts.add(new Count(entry.getKey(), entry.getValue(), Words.share(entry.getValue(), total)));
        }
        counts.sort(Comparator.comparingLong(Count::times).reversed());
        return counts;
    }

    /** Without the listed outcomes that never came up. */
    public static List<Count> seen(Result result) {
        return of(result).stream().filter(count -> count.times() > 0).toList();
    }
}
