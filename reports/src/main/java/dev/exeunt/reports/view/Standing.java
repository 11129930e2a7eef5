package dev.exeunt.reports.view;

import dev.exeunt.reports.model.Result;
import org.jspecify.annotations.Nullable;

/** What a cell of the matrix shows, most urgent first: a verdict, a known deviation, or no result at all. */
public enum Standing {
    FAIL("failed"),
    ERROR("in error"),
    DIFFERS("differed"),
    KNOWN("known"),
    PASS("passed"),
    SKIP("skipped"),
    MISSING("not run");

    private final String counted;

    Standing(String counted) {
        this.counted = counted;
    }

    public static Standing of(@Nullable Result cell) {
        if (cell == null) {
            return MISSING;
        }
        return cell.known() && cell.verdict().deviates()
                ? KNOWN
                : valueOf(cell.verdict().name());
    }

    /** What follows a number. */
    String counted() {
        return counted;
    }

    public boolean needsAccount() {
        return compareTo(KNOWN) <= 0;
    }
}
