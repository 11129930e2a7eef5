package dev.exeunt.reports.view;

import dev.exeunt.reports.model.Result;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How many cells of some part of the matrix have each standing. */
public final class Tally {
    private final Map<Standing, Integer> counts = new EnumMap<>(Standing.class);

    void add(@Nullable Result cell) {
        counts.merge(Standing.of(cell), 1, Integer::sum);
    }

    public int count(Standing standing) {
        return counts.getOrDefault(standing, 0);
    }

    /** The verdict of the whole: a failure outranks an error, as in the exit status. */
    Standing overall(boolean strict) {
        if (count(Standing.FAIL) > 0 || (strict && count(Standing.DIFFERS) > 0)) {
            return Standing.FAIL;
        }
        if (count(Standing.ERROR) > 0) {
            return Standing.ERROR;
        }
        if (count(Standing.PASS) + count(Standing.KNOWN) + count(Standing.DIFFERS) > 0) {
            return Standing.PASS;
        }
        return count(Standing.MISSING) > 0 ? Standing.MISSING : Standing.SKIP;
    }

    /** Such as {@code 2 failed, 240 passed, 18 skipped}. */
    public String summary() {
        StringJoiner parts = new StringJoiner(", ").setEmptyValue("no checks");
        for (Standing standing : Standing.values()) {
            if (count(standing) > 0) {
                parts.add(count(standing) + " " + standing.counted());
            }
        }
        return parts.toString();
    }
}
